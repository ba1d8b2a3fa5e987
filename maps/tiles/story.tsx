<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="story" tilewidth="128" tileheight="128" tilecount="12" columns="6">
 <image source="story.png" width="768" height="256" />
 <tile id="3">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
</tileset>
