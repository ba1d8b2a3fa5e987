<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tall" tilewidth="256" tileheight="256" tilecount="32" columns="8">
 <tileoffset x="-64" y="64" />
 <image source="tall.png" width="2048" height="1024" />
 <tile id="0">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
</tileset>
