<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dots-and-boxes">
    <comment>Dots and Boxes game</comment>
    <comment xml:lang="ar">لعبة النقاط والمربعات</comment>
    <comment xml:lang="de">Käsekästchen-Spiel</comment>
    <comment xml:lang="es">Partida de Puntos y cajas</comment>
    <comment xml:lang="fr">Partie de Petits carrés</comment>
    <comment xml:lang="pt">Jogo de Pontos e Caixas</comment>
    <comment xml:lang="zh">点格棋棋局</comment>
    <sub-class-of type="application/json"/>
    <icon name="dots-and-boxes"/>
    <glob pattern="*.dab"/>
  </mime-type>
</mime-info>
