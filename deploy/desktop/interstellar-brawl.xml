<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-brawl-replay">
    <comment>Interstellar Brawl replay</comment>
    <icon name="interstellar-brawl"/>
    <glob pattern="*.brawl-replay"/>
  </mime-type>
</mime-info>
