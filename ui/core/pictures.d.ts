/** Made by scripts/pictures.mjs: the URL of each emoji's picture. */
declare module 'virtual:pictures' {
  const pictures: Map<string, string>;
  export default pictures;
}
