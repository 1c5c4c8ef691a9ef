/** The colour that is painted at each of these places in the window, as red, green and blue. */
export async function coloursAt(tab, places) {
  const picture = await tab.page.screenshot();
  return tab.run(
    async (png, all) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return all.map(({ x, y }) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)]);
    },
    picture.toString('base64'),
    places,
  );
}

function luminance(colour) {
  const [red, green, blue] = colour
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(a, b) {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}
