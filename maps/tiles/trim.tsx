<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trim" tilewidth="128" tileheight="128" tilecount="64" columns="16">
 <image source="trim.png" width="2048" height="512" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
  </animation>
 </tile>
</tileset>
