<tileset name="c" tilewidth="16" tileheight="16" columns="0">
 <tile id="0" x="2" y="0" width="8" height="9"><image source="gem.png" width="96" height="16"/></tile>
 <tile id="1"><image source="hero.png"/><animation><frame tileid="0" duration="10"/></animation></tile>
 <tile id="2"><image source="flag.png"/></tile>
</tileset>
