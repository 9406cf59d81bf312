<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-craters-replay">
    <comment>Noughts &amp; Craters replay</comment>
    <icon name="noughts-and-craters"/>
    <glob pattern="*.craters"/>
  </mime-type>
</mime-info>
