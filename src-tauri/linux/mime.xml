<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dots-and-boxes">
    <comment>Dots and Boxes game</comment>
    <sub-class-of type="application/json"/>
    <icon name="dots-and-boxes"/>
    <glob pattern="*.dab"/>
  </mime-type>
</mime-info>
