<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="unit" color="#f3e9d2">
  <property name="absent" type="bool" default="false" />
  <property name="alert" type="int" default="6" />
  <property name="arrives" type="int" default="0" />
  <property name="arts" type="string" default="" />
  <property name="creature" type="string" default="" propertytype="Creature" />
  <property name="facing" type="string" default="" propertytype="Facing" />
  <property name="figure" type="string" default="" />
  <property name="group" type="string" default="" />
  <property name="hold" type="bool" default="true" />
  <property name="hp" type="int" default="0" />
  <property name="items" type="string" default="" />
  <property name="leader" type="bool" default="false" />
  <property name="mp" type="int" default="0" />
  <property name="must_escape" type="bool" default="false" />
  <property name="side" type="int" default="0" />
  <property name="size" type="int" default="0" />
  <property name="stance" type="string" default="attack" propertytype="Stance" />
  <property name="unaware" type="bool" default="false" />
  <property name="unready" type="bool" default="false" />
  <property name="vital" type="bool" default="false" />
  <property name="weapons" type="string" default="" />
  <property name="wears" type="string" default="" />
 </objecttype>
 <objecttype name="deploy" color="#6fe9ff">
  <property name="side" type="int" default="0" />
 </objecttype>
 <objecttype name="goal" color="#f2c14e">
  <property name="absent" type="bool" default="false" />
  <property name="side" type="int" default="0" />
 </objecttype>
 <objecttype name="door" color="#c49a64">
  <property name="absent" type="bool" default="false" />
  <property name="locked" type="bool" default="false" />
 </objecttype>
 <objecttype name="chest" color="#e59a3c">
  <property name="absent" type="bool" default="false" />
  <property name="gives" type="string" default="" />
 </objecttype>
 <objecttype name="event" color="#b9a3f5">
  <property name="absent" type="bool" default="false" />
  <property name="add" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="by" type="string" default="" />
  <property name="give" type="string" default="" />
  <property name="join" type="string" default="" />
  <property name="objective_text" type="string" default="" />
  <property name="objective_text_ja" type="string" default="" />
  <property name="remove" type="string" default="" />
  <property name="repeat" type="bool" default="false" />
  <property name="say" type="string" default="" />
  <property name="say_ja" type="string" default="" />
  <property name="unless" type="string" default="" />
  <property name="wake" type="string" default="" />
  <property name="when" type="string" default="" />
  <property name="win" type="int" default="0" />
 </objecttype>
</objecttypes>
