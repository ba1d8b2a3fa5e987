<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="light" tilewidth="384" tileheight="384" tilecount="12" columns="4">
 <tileoffset x="-128" y="128" />
 <image source="light.png" width="1536" height="1152" />
</tileset>
