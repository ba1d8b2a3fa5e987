<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="128" tileheight="128" tilecount="15" columns="5">
 <image source="things.png" width="640" height="384" />
 <tile id="0" type="door">
  <properties>
   <property name="picture" value="door" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="door_open" />
  </properties>
 </tile>
 <tile id="2" type="door">
  <properties>
   <property name="locked" type="bool" value="true" />
   <property name="picture" value="door_locked" />
  </properties>
 </tile>
 <tile id="3" type="door">
  <properties>
   <property name="locked" type="bool" value="true" />
   <property name="picture" value="portcullis" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="portcullis_open" />
  </properties>
 </tile>
 <tile id="5" type="door">
  <properties>
   <property name="picture" value="side_door" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="side_door_open" />
  </properties>
 </tile>
 <tile id="7" type="door">
  <properties>
   <property name="locked" type="bool" value="true" />
   <property name="picture" value="side_door_locked" />
  </properties>
 </tile>
 <tile id="8" type="door">
  <properties>
   <property name="locked" type="bool" value="true" />
   <property name="picture" value="side_portcullis" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="picture" value="side_portcullis_open" />
  </properties>
 </tile>
 <tile id="10" type="chest">
  <properties>
   <property name="picture" value="chest" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="picture" value="chest_open" />
  </properties>
 </tile>
 <tile id="12" type="event">
  <properties>
   <property name="picture" value="lever" />
   <property name="when" value="use" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="picture" value="lever_used" />
  </properties>
 </tile>
</tileset>
