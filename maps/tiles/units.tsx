<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="units" columns="0" objectalignment="topleft" tilewidth="128" tileheight="128" tilecount="35">
 <tile id="0" type="unit">
  <properties>
   <property name="creature" value="stoker" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/stoker.png" width="128" height="128" />
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="creature" value="bomber" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/bomber.png" width="128" height="128" />
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="creature" value="ash_priest" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/ash_priest.png" width="128" height="128" />
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="creature" value="salamander" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/salamander.png" width="256" height="128" />
 </tile>
 <tile id="4" type="unit">
  <properties>
   <property name="creature" value="slag_crab" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/slag_crab.png" width="384" height="256" />
 </tile>
 <tile id="5" type="unit">
  <properties>
   <property name="creature" value="drake" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/drake.png" width="256" height="256" />
 </tile>
 <tile id="6" type="unit">
  <properties>
   <property name="creature" value="soldier" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/soldier.png" width="128" height="128" />
 </tile>
 <tile id="7" type="unit">
  <properties>
   <property name="creature" value="knight" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/knight.png" width="128" height="128" />
 </tile>
 <tile id="8" type="unit">
  <properties>
   <property name="creature" value="archer" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/archer.png" width="128" height="128" />
 </tile>
 <tile id="9" type="unit">
  <properties>
   <property name="creature" value="mage" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/mage.png" width="128" height="128" />
 </tile>
 <tile id="10" type="unit">
  <properties>
   <property name="creature" value="healer" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/healer.png" width="128" height="128" />
 </tile>
 <tile id="11" type="unit">
  <properties>
   <property name="creature" value="lancer" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/lancer.png" width="128" height="128" />
 </tile>
 <tile id="12" type="unit">
  <properties>
   <property name="creature" value="scout" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/scout.png" width="128" height="128" />
 </tile>
 <tile id="13" type="unit">
  <properties>
   <property name="creature" value="wrestler" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/wrestler.png" width="128" height="128" />
 </tile>
 <tile id="14" type="unit">
  <properties>
   <property name="creature" value="marksman" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/marksman.png" width="128" height="128" />
 </tile>
 <tile id="15" type="unit">
  <properties>
   <property name="creature" value="spellblade" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/spellblade.png" width="128" height="128" />
 </tile>
 <tile id="16" type="unit">
  <properties>
   <property name="creature" value="golem" propertytype="Creature" />
   <property name="side" type="int" value="1" />
  </properties>
  <image source="units/golem.png" width="256" height="256" />
 </tile>
 <tile id="17" type="unit">
  <properties>
   <property name="creature" value="goblin" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/goblin.png" width="128" height="128" />
 </tile>
 <tile id="18" type="unit">
  <properties>
   <property name="creature" value="slinger" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/slinger.png" width="128" height="128" />
 </tile>
 <tile id="19" type="unit">
  <properties>
   <property name="creature" value="shaman" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/shaman.png" width="128" height="128" />
 </tile>
 <tile id="20" type="unit">
  <properties>
   <property name="creature" value="wolf" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/wolf.png" width="128" height="128" />
 </tile>
 <tile id="21" type="unit">
  <properties>
   <property name="creature" value="harpy" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/harpy.png" width="128" height="128" />
 </tile>
 <tile id="22" type="unit">
  <properties>
   <property name="creature" value="merrow" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/merrow.png" width="128" height="128" />
 </tile>
 <tile id="23" type="unit">
  <properties>
   <property name="creature" value="spider" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/spider.png" width="128" height="128" />
 </tile>
 <tile id="24" type="unit">
  <properties>
   <property name="creature" value="ogre" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/ogre.png" width="256" height="256" />
 </tile>
 <tile id="25" type="unit">
  <properties>
   <property name="creature" value="serpent" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/serpent.png" width="512" height="128" />
 </tile>
 <tile id="26" type="unit">
  <properties>
   <property name="creature" value="dragon" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/dragon.png" width="384" height="384" />
 </tile>
 <tile id="27" type="unit">
  <properties>
   <property name="creature" value="colossus" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/colossus.png" width="512" height="512" />
 </tile>
 <tile id="28" type="unit">
  <properties>
   <property name="creature" value="thrall" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/thrall.png" width="128" height="128" />
 </tile>
 <tile id="29" type="unit">
  <properties>
   <property name="creature" value="rime_hound" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/rime_hound.png" width="128" height="128" />
 </tile>
 <tile id="30" type="unit">
  <properties>
   <property name="creature" value="wisp" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/wisp.png" width="128" height="128" />
 </tile>
 <tile id="31" type="unit">
  <properties>
   <property name="creature" value="frost_witch" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/frost_witch.png" width="128" height="128" />
 </tile>
 <tile id="32" type="unit">
  <properties>
   <property name="creature" value="mammoth" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/mammoth.png" width="384" height="256" />
 </tile>
 <tile id="33" type="unit">
  <properties>
   <property name="creature" value="ice_worm" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/ice_worm.png" width="384" height="256" />
 </tile>
 <tile id="34" type="unit">
  <properties>
   <property name="creature" value="hoar_king" propertytype="Creature" />
   <property name="side" type="int" value="2" />
  </properties>
  <image source="units/hoar_king.png" width="256" height="256" />
 </tile>
</tileset>
