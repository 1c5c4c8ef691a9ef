<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dotsandboxes.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The Dots and Boxes authors</developer_name>
  <name>Dots and Boxes</name>
  <name xml:lang="ar">النقاط والمربعات</name>
  <name xml:lang="de">Käsekästchen</name>
  <name xml:lang="es">Puntos y cajas</name>
  <name xml:lang="fr">Petits carrés</name>
  <name xml:lang="pt">Pontos e Caixas</name>
  <name xml:lang="zh">点格棋</name>
  <summary>Draw lines, close boxes, take the most</summary>
  <summary xml:lang="ar">ارسم الخطوط وأغلق المربعات واجمع أكثرها</summary>
  <summary xml:lang="de">Zieh Linien, schließ Kästchen, hol dir die meisten</summary>
  <summary xml:lang="es">Traza líneas, cierra cajas y consigue más que nadie</summary>
  <summary xml:lang="fr">Trace des traits, ferme des carrés, prends-en le plus</summary>
  <summary xml:lang="pt">Trace linhas, feche caixas e fique com a maioria</summary>
  <summary xml:lang="zh">画线围格子，格子最多的赢</summary>
  <description>
    <p>The pencil-and-paper game for two to four players, at home or in the classroom. It works offline and saves every move.</p>
    <p xml:lang="ar">لعبة الورقة والقلم للاعبَين إلى أربعة لاعبين، في البيت أو في الصف. تعمل دون اتصال بالإنترنت وتحفظ كل نقلة.</p>
    <p xml:lang="de">Das Spiel mit Stift und Papier für zwei bis vier Personen, zu Hause oder im Unterricht. Es läuft ohne Internet und speichert jeden Zug.</p>
    <p xml:lang="es">El juego de lápiz y papel para dos a cuatro jugadores, en casa o en clase. Funciona sin conexión y guarda cada jugada.</p>
    <p xml:lang="fr">Le jeu de papier et de crayon pour deux à quatre joueurs, à la maison ou en classe. Il fonctionne hors ligne et enregistre chaque coup.</p>
    <p xml:lang="pt">O jogo de lápis e papel para dois a quatro jogadores, em casa ou na sala de aula. Funciona sem internet e salva cada jogada.</p>
    <p xml:lang="zh">适合两到四人的纸笔游戏，在家里或课堂上都能玩。无需联网，每一步都会自动保存。</p>
    <p>Play the computer at five levels, and learn with hints, lessons, puzzles and a review of each game.</p>
    <p xml:lang="ar">العب ضد الحاسوب بخمسة مستويات، وتعلّم بالتلميحات والدروس والألغاز ومراجعة كل لعبة.</p>
    <p xml:lang="de">Spiel gegen den Computer in fünf Stufen und lerne mit Tipps, Lektionen, Rätseln und einem Rückblick auf jedes Spiel.</p>
    <p xml:lang="es">Juega contra el ordenador en cinco niveles y aprende con pistas, lecciones, problemas y un repaso de cada partida.</p>
    <p xml:lang="fr">Joue contre l’ordinateur à cinq niveaux, et apprends avec des indices, des leçons, des problèmes et un bilan de chaque partie.</p>
    <p xml:lang="pt">Jogue contra o computador em cinco níveis e aprenda com dicas, lições, desafios e uma revisão de cada jogo.</p>
    <p xml:lang="zh">可以和五个级别的电脑对弈，还能通过提示、课程、谜题和复盘来学习。</p>
  </description>
  <launchable type="desktop-id">dots-and-boxes.desktop</launchable>
  <provides>
    <binary>dots-and-boxes</binary>
    <binary>dab</binary>
    <mediatype>application/x-dots-and-boxes</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <!-- Packaging fills this in. -->
  <releases/>
</component>
