<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hazards" tilewidth="128" tileheight="128" tilecount="992" columns="16">
 <image source="hazards.png" width="2048" height="7936" />
 <tile id="0">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="8" duration="320" />
   <frame tileid="640" duration="320" />
   <frame tileid="8" duration="320" />
   <frame tileid="641" duration="320" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="10" duration="320" />
   <frame tileid="643" duration="320" />
   <frame tileid="10" duration="320" />
   <frame tileid="642" duration="320" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="645" duration="320" />
   <frame tileid="11" duration="320" />
   <frame tileid="644" duration="320" />
   <frame tileid="11" duration="320" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="12" duration="320" />
   <frame tileid="646" duration="320" />
   <frame tileid="12" duration="320" />
   <frame tileid="647" duration="320" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="648" duration="320" />
   <frame tileid="13" duration="320" />
   <frame tileid="649" duration="320" />
   <frame tileid="13" duration="320" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="14" duration="320" />
   <frame tileid="651" duration="320" />
   <frame tileid="14" duration="320" />
   <frame tileid="650" duration="320" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="653" duration="320" />
   <frame tileid="15" duration="320" />
   <frame tileid="652" duration="320" />
   <frame tileid="15" duration="320" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="16" duration="320" />
   <frame tileid="654" duration="320" />
   <frame tileid="16" duration="320" />
   <frame tileid="655" duration="320" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="24" duration="320" />
   <frame tileid="656" duration="320" />
   <frame tileid="24" duration="320" />
   <frame tileid="657" duration="320" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="26" duration="320" />
   <frame tileid="659" duration="320" />
   <frame tileid="26" duration="320" />
   <frame tileid="658" duration="320" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="28" duration="320" />
   <frame tileid="660" duration="320" />
   <frame tileid="28" duration="320" />
   <frame tileid="661" duration="320" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="662" duration="320" />
   <frame tileid="29" duration="320" />
   <frame tileid="663" duration="320" />
   <frame tileid="29" duration="320" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="30" duration="320" />
   <frame tileid="665" duration="320" />
   <frame tileid="30" duration="320" />
   <frame tileid="664" duration="320" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="667" duration="320" />
   <frame tileid="31" duration="320" />
   <frame tileid="666" duration="320" />
   <frame tileid="31" duration="320" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="668" duration="320" />
   <frame tileid="41" duration="320" />
   <frame tileid="669" duration="320" />
   <frame tileid="41" duration="320" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="671" duration="320" />
   <frame tileid="43" duration="320" />
   <frame tileid="670" duration="320" />
   <frame tileid="43" duration="320" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="44" duration="320" />
   <frame tileid="672" duration="320" />
   <frame tileid="44" duration="320" />
   <frame tileid="673" duration="320" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="674" duration="320" />
   <frame tileid="45" duration="320" />
   <frame tileid="675" duration="320" />
   <frame tileid="45" duration="320" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="46" duration="320" />
   <frame tileid="677" duration="320" />
   <frame tileid="46" duration="320" />
   <frame tileid="676" duration="320" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="679" duration="320" />
   <frame tileid="47" duration="320" />
   <frame tileid="678" duration="320" />
   <frame tileid="47" duration="320" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="50" duration="320" />
   <frame tileid="681" duration="320" />
   <frame tileid="50" duration="320" />
   <frame tileid="680" duration="320" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="56" duration="320" />
   <frame tileid="682" duration="320" />
   <frame tileid="56" duration="320" />
   <frame tileid="683" duration="320" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="684" duration="320" />
   <frame tileid="57" duration="320" />
   <frame tileid="685" duration="320" />
   <frame tileid="57" duration="320" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="687" duration="320" />
   <frame tileid="59" duration="320" />
   <frame tileid="686" duration="320" />
   <frame tileid="59" duration="320" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="60" duration="320" />
   <frame tileid="688" duration="320" />
   <frame tileid="60" duration="320" />
   <frame tileid="689" duration="320" />
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="690" duration="320" />
   <frame tileid="61" duration="320" />
   <frame tileid="691" duration="320" />
   <frame tileid="61" duration="320" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="62" duration="320" />
   <frame tileid="693" duration="320" />
   <frame tileid="62" duration="320" />
   <frame tileid="692" duration="320" />
  </animation>
 </tile>
 <tile id="63">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="695" duration="320" />
   <frame tileid="63" duration="320" />
   <frame tileid="694" duration="320" />
   <frame tileid="63" duration="320" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="72" duration="320" />
   <frame tileid="696" duration="320" />
   <frame tileid="72" duration="320" />
   <frame tileid="697" duration="320" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="74" duration="320" />
   <frame tileid="699" duration="320" />
   <frame tileid="74" duration="320" />
   <frame tileid="698" duration="320" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="701" duration="320" />
   <frame tileid="75" duration="320" />
   <frame tileid="700" duration="320" />
   <frame tileid="75" duration="320" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="76" duration="320" />
   <frame tileid="702" duration="320" />
   <frame tileid="76" duration="320" />
   <frame tileid="703" duration="320" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="704" duration="320" />
   <frame tileid="77" duration="320" />
   <frame tileid="705" duration="320" />
   <frame tileid="77" duration="320" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="78" duration="320" />
   <frame tileid="707" duration="320" />
   <frame tileid="78" duration="320" />
   <frame tileid="706" duration="320" />
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="709" duration="320" />
   <frame tileid="79" duration="320" />
   <frame tileid="708" duration="320" />
   <frame tileid="79" duration="320" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="80" duration="320" />
   <frame tileid="710" duration="320" />
   <frame tileid="80" duration="320" />
   <frame tileid="711" duration="320" />
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="88" duration="320" />
   <frame tileid="712" duration="320" />
   <frame tileid="88" duration="320" />
   <frame tileid="713" duration="320" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="90" duration="320" />
   <frame tileid="715" duration="320" />
   <frame tileid="90" duration="320" />
   <frame tileid="714" duration="320" />
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="92" duration="320" />
   <frame tileid="716" duration="320" />
   <frame tileid="92" duration="320" />
   <frame tileid="717" duration="320" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="718" duration="320" />
   <frame tileid="93" duration="320" />
   <frame tileid="719" duration="320" />
   <frame tileid="93" duration="320" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="94" duration="320" />
   <frame tileid="721" duration="320" />
   <frame tileid="94" duration="320" />
   <frame tileid="720" duration="320" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="723" duration="320" />
   <frame tileid="95" duration="320" />
   <frame tileid="722" duration="320" />
   <frame tileid="95" duration="320" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="724" duration="320" />
   <frame tileid="105" duration="320" />
   <frame tileid="725" duration="320" />
   <frame tileid="105" duration="320" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="727" duration="320" />
   <frame tileid="107" duration="320" />
   <frame tileid="726" duration="320" />
   <frame tileid="107" duration="320" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="108" duration="320" />
   <frame tileid="728" duration="320" />
   <frame tileid="108" duration="320" />
   <frame tileid="729" duration="320" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="730" duration="320" />
   <frame tileid="109" duration="320" />
   <frame tileid="731" duration="320" />
   <frame tileid="109" duration="320" />
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="110" duration="320" />
   <frame tileid="733" duration="320" />
   <frame tileid="110" duration="320" />
   <frame tileid="732" duration="320" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="735" duration="320" />
   <frame tileid="111" duration="320" />
   <frame tileid="734" duration="320" />
   <frame tileid="111" duration="320" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="114" duration="320" />
   <frame tileid="737" duration="320" />
   <frame tileid="114" duration="320" />
   <frame tileid="736" duration="320" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="120" duration="320" />
   <frame tileid="738" duration="320" />
   <frame tileid="120" duration="320" />
   <frame tileid="739" duration="320" />
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="740" duration="320" />
   <frame tileid="121" duration="320" />
   <frame tileid="741" duration="320" />
   <frame tileid="121" duration="320" />
  </animation>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="743" duration="320" />
   <frame tileid="123" duration="320" />
   <frame tileid="742" duration="320" />
   <frame tileid="123" duration="320" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="124" duration="320" />
   <frame tileid="744" duration="320" />
   <frame tileid="124" duration="320" />
   <frame tileid="745" duration="320" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="746" duration="320" />
   <frame tileid="125" duration="320" />
   <frame tileid="747" duration="320" />
   <frame tileid="125" duration="320" />
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="126" duration="320" />
   <frame tileid="749" duration="320" />
   <frame tileid="126" duration="320" />
   <frame tileid="748" duration="320" />
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="751" duration="320" />
   <frame tileid="127" duration="320" />
   <frame tileid="750" duration="320" />
   <frame tileid="127" duration="320" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="200" duration="320" />
   <frame tileid="808" duration="320" />
   <frame tileid="200" duration="320" />
   <frame tileid="809" duration="320" />
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="202" duration="320" />
   <frame tileid="811" duration="320" />
   <frame tileid="202" duration="320" />
   <frame tileid="810" duration="320" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="813" duration="320" />
   <frame tileid="203" duration="320" />
   <frame tileid="812" duration="320" />
   <frame tileid="203" duration="320" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="204" duration="320" />
   <frame tileid="814" duration="320" />
   <frame tileid="204" duration="320" />
   <frame tileid="815" duration="320" />
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="816" duration="320" />
   <frame tileid="205" duration="320" />
   <frame tileid="817" duration="320" />
   <frame tileid="205" duration="320" />
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="206" duration="320" />
   <frame tileid="819" duration="320" />
   <frame tileid="206" duration="320" />
   <frame tileid="818" duration="320" />
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="821" duration="320" />
   <frame tileid="207" duration="320" />
   <frame tileid="820" duration="320" />
   <frame tileid="207" duration="320" />
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="208" duration="320" />
   <frame tileid="822" duration="320" />
   <frame tileid="208" duration="320" />
   <frame tileid="823" duration="320" />
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="216" duration="320" />
   <frame tileid="824" duration="320" />
   <frame tileid="216" duration="320" />
   <frame tileid="825" duration="320" />
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="218" duration="320" />
   <frame tileid="827" duration="320" />
   <frame tileid="218" duration="320" />
   <frame tileid="826" duration="320" />
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="220" duration="320" />
   <frame tileid="828" duration="320" />
   <frame tileid="220" duration="320" />
   <frame tileid="829" duration="320" />
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="830" duration="320" />
   <frame tileid="221" duration="320" />
   <frame tileid="831" duration="320" />
   <frame tileid="221" duration="320" />
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="222" duration="320" />
   <frame tileid="833" duration="320" />
   <frame tileid="222" duration="320" />
   <frame tileid="832" duration="320" />
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="835" duration="320" />
   <frame tileid="223" duration="320" />
   <frame tileid="834" duration="320" />
   <frame tileid="223" duration="320" />
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="836" duration="320" />
   <frame tileid="233" duration="320" />
   <frame tileid="837" duration="320" />
   <frame tileid="233" duration="320" />
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="839" duration="320" />
   <frame tileid="235" duration="320" />
   <frame tileid="838" duration="320" />
   <frame tileid="235" duration="320" />
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="236" duration="320" />
   <frame tileid="840" duration="320" />
   <frame tileid="236" duration="320" />
   <frame tileid="841" duration="320" />
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="842" duration="320" />
   <frame tileid="237" duration="320" />
   <frame tileid="843" duration="320" />
   <frame tileid="237" duration="320" />
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="238" duration="320" />
   <frame tileid="845" duration="320" />
   <frame tileid="238" duration="320" />
   <frame tileid="844" duration="320" />
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="847" duration="320" />
   <frame tileid="239" duration="320" />
   <frame tileid="846" duration="320" />
   <frame tileid="239" duration="320" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="242" duration="320" />
   <frame tileid="849" duration="320" />
   <frame tileid="242" duration="320" />
   <frame tileid="848" duration="320" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="248" duration="320" />
   <frame tileid="850" duration="320" />
   <frame tileid="248" duration="320" />
   <frame tileid="851" duration="320" />
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="852" duration="320" />
   <frame tileid="249" duration="320" />
   <frame tileid="853" duration="320" />
   <frame tileid="249" duration="320" />
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="855" duration="320" />
   <frame tileid="251" duration="320" />
   <frame tileid="854" duration="320" />
   <frame tileid="251" duration="320" />
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="252" duration="320" />
   <frame tileid="856" duration="320" />
   <frame tileid="252" duration="320" />
   <frame tileid="857" duration="320" />
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="858" duration="320" />
   <frame tileid="253" duration="320" />
   <frame tileid="859" duration="320" />
   <frame tileid="253" duration="320" />
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="254" duration="320" />
   <frame tileid="861" duration="320" />
   <frame tileid="254" duration="320" />
   <frame tileid="860" duration="320" />
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="863" duration="320" />
   <frame tileid="255" duration="320" />
   <frame tileid="862" duration="320" />
   <frame tileid="255" duration="320" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="512" duration="160" />
   <frame tileid="864" duration="160" />
   <frame tileid="512" duration="160" />
   <frame tileid="865" duration="160" />
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="866" duration="160" />
   <frame tileid="513" duration="160" />
   <frame tileid="867" duration="160" />
   <frame tileid="513" duration="160" />
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="514" duration="160" />
   <frame tileid="869" duration="160" />
   <frame tileid="514" duration="160" />
   <frame tileid="868" duration="160" />
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="871" duration="160" />
   <frame tileid="515" duration="160" />
   <frame tileid="870" duration="160" />
   <frame tileid="515" duration="160" />
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="516" duration="160" />
   <frame tileid="872" duration="160" />
   <frame tileid="516" duration="160" />
   <frame tileid="873" duration="160" />
  </animation>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="874" duration="160" />
   <frame tileid="517" duration="160" />
   <frame tileid="875" duration="160" />
   <frame tileid="517" duration="160" />
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="518" duration="160" />
   <frame tileid="877" duration="160" />
   <frame tileid="518" duration="160" />
   <frame tileid="876" duration="160" />
  </animation>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="879" duration="160" />
   <frame tileid="519" duration="160" />
   <frame tileid="878" duration="160" />
   <frame tileid="519" duration="160" />
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="520" duration="160" />
   <frame tileid="880" duration="160" />
   <frame tileid="520" duration="160" />
   <frame tileid="881" duration="160" />
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="882" duration="160" />
   <frame tileid="521" duration="160" />
   <frame tileid="883" duration="160" />
   <frame tileid="521" duration="160" />
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="522" duration="160" />
   <frame tileid="885" duration="160" />
   <frame tileid="522" duration="160" />
   <frame tileid="884" duration="160" />
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="887" duration="160" />
   <frame tileid="523" duration="160" />
   <frame tileid="886" duration="160" />
   <frame tileid="523" duration="160" />
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="524" duration="160" />
   <frame tileid="888" duration="160" />
   <frame tileid="524" duration="160" />
   <frame tileid="889" duration="160" />
  </animation>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="890" duration="160" />
   <frame tileid="525" duration="160" />
   <frame tileid="891" duration="160" />
   <frame tileid="525" duration="160" />
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="526" duration="160" />
   <frame tileid="893" duration="160" />
   <frame tileid="526" duration="160" />
   <frame tileid="892" duration="160" />
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="895" duration="160" />
   <frame tileid="527" duration="160" />
   <frame tileid="894" duration="160" />
   <frame tileid="527" duration="160" />
  </animation>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="528" duration="160" />
   <frame tileid="896" duration="160" />
   <frame tileid="528" duration="160" />
   <frame tileid="897" duration="160" />
  </animation>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="898" duration="160" />
   <frame tileid="529" duration="160" />
   <frame tileid="899" duration="160" />
   <frame tileid="529" duration="160" />
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="530" duration="160" />
   <frame tileid="901" duration="160" />
   <frame tileid="530" duration="160" />
   <frame tileid="900" duration="160" />
  </animation>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="903" duration="160" />
   <frame tileid="531" duration="160" />
   <frame tileid="902" duration="160" />
   <frame tileid="531" duration="160" />
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="532" duration="160" />
   <frame tileid="904" duration="160" />
   <frame tileid="532" duration="160" />
   <frame tileid="905" duration="160" />
  </animation>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="906" duration="160" />
   <frame tileid="533" duration="160" />
   <frame tileid="907" duration="160" />
   <frame tileid="533" duration="160" />
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="534" duration="160" />
   <frame tileid="909" duration="160" />
   <frame tileid="534" duration="160" />
   <frame tileid="908" duration="160" />
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="911" duration="160" />
   <frame tileid="535" duration="160" />
   <frame tileid="910" duration="160" />
   <frame tileid="535" duration="160" />
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="536" duration="160" />
   <frame tileid="912" duration="160" />
   <frame tileid="536" duration="160" />
   <frame tileid="913" duration="160" />
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="914" duration="160" />
   <frame tileid="537" duration="160" />
   <frame tileid="915" duration="160" />
   <frame tileid="537" duration="160" />
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="538" duration="160" />
   <frame tileid="917" duration="160" />
   <frame tileid="538" duration="160" />
   <frame tileid="916" duration="160" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="919" duration="160" />
   <frame tileid="539" duration="160" />
   <frame tileid="918" duration="160" />
   <frame tileid="539" duration="160" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="540" duration="160" />
   <frame tileid="920" duration="160" />
   <frame tileid="540" duration="160" />
   <frame tileid="921" duration="160" />
  </animation>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="922" duration="160" />
   <frame tileid="541" duration="160" />
   <frame tileid="923" duration="160" />
   <frame tileid="541" duration="160" />
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="542" duration="160" />
   <frame tileid="925" duration="160" />
   <frame tileid="542" duration="160" />
   <frame tileid="924" duration="160" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="927" duration="160" />
   <frame tileid="543" duration="160" />
   <frame tileid="926" duration="160" />
   <frame tileid="543" duration="160" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="544" duration="160" />
   <frame tileid="928" duration="160" />
   <frame tileid="544" duration="160" />
   <frame tileid="929" duration="160" />
  </animation>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="930" duration="160" />
   <frame tileid="545" duration="160" />
   <frame tileid="931" duration="160" />
   <frame tileid="545" duration="160" />
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="546" duration="160" />
   <frame tileid="933" duration="160" />
   <frame tileid="546" duration="160" />
   <frame tileid="932" duration="160" />
  </animation>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="935" duration="160" />
   <frame tileid="547" duration="160" />
   <frame tileid="934" duration="160" />
   <frame tileid="547" duration="160" />
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="548" duration="160" />
   <frame tileid="936" duration="160" />
   <frame tileid="548" duration="160" />
   <frame tileid="937" duration="160" />
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="938" duration="160" />
   <frame tileid="549" duration="160" />
   <frame tileid="939" duration="160" />
   <frame tileid="549" duration="160" />
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="550" duration="160" />
   <frame tileid="941" duration="160" />
   <frame tileid="550" duration="160" />
   <frame tileid="940" duration="160" />
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="943" duration="160" />
   <frame tileid="551" duration="160" />
   <frame tileid="942" duration="160" />
   <frame tileid="551" duration="160" />
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="552" duration="160" />
   <frame tileid="944" duration="160" />
   <frame tileid="552" duration="160" />
   <frame tileid="945" duration="160" />
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="946" duration="160" />
   <frame tileid="553" duration="160" />
   <frame tileid="947" duration="160" />
   <frame tileid="553" duration="160" />
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="554" duration="160" />
   <frame tileid="949" duration="160" />
   <frame tileid="554" duration="160" />
   <frame tileid="948" duration="160" />
  </animation>
 </tile>
 <tile id="555">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="951" duration="160" />
   <frame tileid="555" duration="160" />
   <frame tileid="950" duration="160" />
   <frame tileid="555" duration="160" />
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="556" duration="160" />
   <frame tileid="952" duration="160" />
   <frame tileid="556" duration="160" />
   <frame tileid="953" duration="160" />
  </animation>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="954" duration="160" />
   <frame tileid="557" duration="160" />
   <frame tileid="955" duration="160" />
   <frame tileid="557" duration="160" />
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="558" duration="160" />
   <frame tileid="957" duration="160" />
   <frame tileid="558" duration="160" />
   <frame tileid="956" duration="160" />
  </animation>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="959" duration="160" />
   <frame tileid="559" duration="160" />
   <frame tileid="958" duration="160" />
   <frame tileid="559" duration="160" />
  </animation>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="560" duration="160" />
   <frame tileid="960" duration="160" />
   <frame tileid="560" duration="160" />
   <frame tileid="961" duration="160" />
  </animation>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="962" duration="160" />
   <frame tileid="561" duration="160" />
   <frame tileid="963" duration="160" />
   <frame tileid="561" duration="160" />
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="562" duration="160" />
   <frame tileid="965" duration="160" />
   <frame tileid="562" duration="160" />
   <frame tileid="964" duration="160" />
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="967" duration="160" />
   <frame tileid="563" duration="160" />
   <frame tileid="966" duration="160" />
   <frame tileid="563" duration="160" />
  </animation>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="564" duration="160" />
   <frame tileid="968" duration="160" />
   <frame tileid="564" duration="160" />
   <frame tileid="969" duration="160" />
  </animation>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="970" duration="160" />
   <frame tileid="565" duration="160" />
   <frame tileid="971" duration="160" />
   <frame tileid="565" duration="160" />
  </animation>
 </tile>
 <tile id="566">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="566" duration="160" />
   <frame tileid="973" duration="160" />
   <frame tileid="566" duration="160" />
   <frame tileid="972" duration="160" />
  </animation>
 </tile>
 <tile id="567">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="975" duration="160" />
   <frame tileid="567" duration="160" />
   <frame tileid="974" duration="160" />
   <frame tileid="567" duration="160" />
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="568" duration="160" />
   <frame tileid="976" duration="160" />
   <frame tileid="568" duration="160" />
   <frame tileid="977" duration="160" />
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="978" duration="160" />
   <frame tileid="569" duration="160" />
   <frame tileid="979" duration="160" />
   <frame tileid="569" duration="160" />
  </animation>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="570" duration="160" />
   <frame tileid="981" duration="160" />
   <frame tileid="570" duration="160" />
   <frame tileid="980" duration="160" />
  </animation>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="983" duration="160" />
   <frame tileid="571" duration="160" />
   <frame tileid="982" duration="160" />
   <frame tileid="571" duration="160" />
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="572" duration="160" />
   <frame tileid="984" duration="160" />
   <frame tileid="572" duration="160" />
   <frame tileid="985" duration="160" />
  </animation>
 </tile>
 <tile id="573">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="986" duration="160" />
   <frame tileid="573" duration="160" />
   <frame tileid="987" duration="160" />
   <frame tileid="573" duration="160" />
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="574" duration="160" />
   <frame tileid="989" duration="160" />
   <frame tileid="574" duration="160" />
   <frame tileid="988" duration="160" />
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
  <animation>
   <frame tileid="991" duration="160" />
   <frame tileid="575" duration="160" />
   <frame tileid="990" duration="160" />
   <frame tileid="575" duration="160" />
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="584" duration="320" />
   <frame tileid="752" duration="320" />
   <frame tileid="584" duration="320" />
   <frame tileid="753" duration="320" />
  </animation>
 </tile>
 <tile id="585">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="586" duration="320" />
   <frame tileid="755" duration="320" />
   <frame tileid="586" duration="320" />
   <frame tileid="754" duration="320" />
  </animation>
 </tile>
 <tile id="587">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="757" duration="320" />
   <frame tileid="587" duration="320" />
   <frame tileid="756" duration="320" />
   <frame tileid="587" duration="320" />
  </animation>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="588" duration="320" />
   <frame tileid="758" duration="320" />
   <frame tileid="588" duration="320" />
   <frame tileid="759" duration="320" />
  </animation>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="760" duration="320" />
   <frame tileid="589" duration="320" />
   <frame tileid="761" duration="320" />
   <frame tileid="589" duration="320" />
  </animation>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="590" duration="320" />
   <frame tileid="763" duration="320" />
   <frame tileid="590" duration="320" />
   <frame tileid="762" duration="320" />
  </animation>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="765" duration="320" />
   <frame tileid="591" duration="320" />
   <frame tileid="764" duration="320" />
   <frame tileid="591" duration="320" />
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="592" duration="320" />
   <frame tileid="766" duration="320" />
   <frame tileid="592" duration="320" />
   <frame tileid="767" duration="320" />
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="600" duration="320" />
   <frame tileid="768" duration="320" />
   <frame tileid="600" duration="320" />
   <frame tileid="769" duration="320" />
  </animation>
 </tile>
 <tile id="601">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="602" duration="320" />
   <frame tileid="771" duration="320" />
   <frame tileid="602" duration="320" />
   <frame tileid="770" duration="320" />
  </animation>
 </tile>
 <tile id="603">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="604" duration="320" />
   <frame tileid="772" duration="320" />
   <frame tileid="604" duration="320" />
   <frame tileid="773" duration="320" />
  </animation>
 </tile>
 <tile id="605">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="774" duration="320" />
   <frame tileid="605" duration="320" />
   <frame tileid="775" duration="320" />
   <frame tileid="605" duration="320" />
  </animation>
 </tile>
 <tile id="606">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="606" duration="320" />
   <frame tileid="777" duration="320" />
   <frame tileid="606" duration="320" />
   <frame tileid="776" duration="320" />
  </animation>
 </tile>
 <tile id="607">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="779" duration="320" />
   <frame tileid="607" duration="320" />
   <frame tileid="778" duration="320" />
   <frame tileid="607" duration="320" />
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="780" duration="320" />
   <frame tileid="617" duration="320" />
   <frame tileid="781" duration="320" />
   <frame tileid="617" duration="320" />
  </animation>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="783" duration="320" />
   <frame tileid="619" duration="320" />
   <frame tileid="782" duration="320" />
   <frame tileid="619" duration="320" />
  </animation>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="620" duration="320" />
   <frame tileid="784" duration="320" />
   <frame tileid="620" duration="320" />
   <frame tileid="785" duration="320" />
  </animation>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="786" duration="320" />
   <frame tileid="621" duration="320" />
   <frame tileid="787" duration="320" />
   <frame tileid="621" duration="320" />
  </animation>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="622" duration="320" />
   <frame tileid="789" duration="320" />
   <frame tileid="622" duration="320" />
   <frame tileid="788" duration="320" />
  </animation>
 </tile>
 <tile id="623">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="791" duration="320" />
   <frame tileid="623" duration="320" />
   <frame tileid="790" duration="320" />
   <frame tileid="623" duration="320" />
  </animation>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="626" duration="320" />
   <frame tileid="793" duration="320" />
   <frame tileid="626" duration="320" />
   <frame tileid="792" duration="320" />
  </animation>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="632" duration="320" />
   <frame tileid="794" duration="320" />
   <frame tileid="632" duration="320" />
   <frame tileid="795" duration="320" />
  </animation>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="796" duration="320" />
   <frame tileid="633" duration="320" />
   <frame tileid="797" duration="320" />
   <frame tileid="633" duration="320" />
  </animation>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="799" duration="320" />
   <frame tileid="635" duration="320" />
   <frame tileid="798" duration="320" />
   <frame tileid="635" duration="320" />
  </animation>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="636" duration="320" />
   <frame tileid="800" duration="320" />
   <frame tileid="636" duration="320" />
   <frame tileid="801" duration="320" />
  </animation>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="802" duration="320" />
   <frame tileid="637" duration="320" />
   <frame tileid="803" duration="320" />
   <frame tileid="637" duration="320" />
  </animation>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="638" duration="320" />
   <frame tileid="805" duration="320" />
   <frame tileid="638" duration="320" />
   <frame tileid="804" duration="320" />
  </animation>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="807" duration="320" />
   <frame tileid="639" duration="320" />
   <frame tileid="806" duration="320" />
   <frame tileid="639" duration="320" />
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="fire" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Water" type="mixed" tile="8">
   <wangcolor name="Water" color="#3d85a0" tile="8" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="5" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="6" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="8" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="9" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="11" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="21" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="22" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="25" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="26" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="28" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="29" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="30" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="31" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="32" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="33" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="34" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="35" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="36" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="37" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="38" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="39" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="41" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="42" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="43" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="44" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="47" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="49" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="55" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="56" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="57" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="58" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="59" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="60" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="62" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="63" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Mere" type="mixed" tile="72">
   <wangcolor name="Mere" color="#3b6f79" tile="72" probability="1" />
   <wangtile tileid="64" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="65" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="67" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="68" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="69" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="70" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="71" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="72" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="73" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="74" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="75" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="76" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="77" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="78" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="79" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="80" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="81" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="82" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="84" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="86" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="87" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="88" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="89" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="90" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="91" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="92" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="93" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="95" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="96" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="97" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="98" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="99" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="100" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="101" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="102" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="103" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="104" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="106" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="111" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="113" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="115" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="116" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="117" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="118" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="119" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="120" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="121" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="122" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="123" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="124" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="125" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="126" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="127" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Pit" type="mixed" tile="136">
   <wangcolor name="Pit" color="#15111d" tile="136" probability="1" />
   <wangtile tileid="128" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="129" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="130" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="131" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="132" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="133" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="134" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="136" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="138" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="139" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="140" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="141" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="142" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="143" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="144" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="145" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="146" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="147" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="148" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="149" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="150" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="151" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="152" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="153" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="154" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="155" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="156" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="157" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="159" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="160" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="161" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="162" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="163" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="164" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="165" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="166" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="167" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="168" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="169" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="170" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="172" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="173" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="175" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="177" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="178" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="179" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="180" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="181" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="182" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="183" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="184" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="185" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="186" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="187" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="188" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="189" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="190" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="191" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Lava" type="mixed" tile="200">
   <wangcolor name="Lava" color="#dd6230" tile="200" probability="1" />
   <wangtile tileid="192" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="193" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="194" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="195" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="196" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="197" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="198" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="199" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="200" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="201" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="202" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="203" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="204" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="205" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="206" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="207" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="208" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="209" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="210" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="212" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="213" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="214" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="215" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="216" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="217" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="218" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="219" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="220" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="223" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="224" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="225" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="226" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="227" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="228" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="229" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="230" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="231" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="232" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="233" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="234" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="236" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="237" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="239" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="241" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="243" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="244" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="245" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="246" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="247" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="248" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="249" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="250" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="251" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="252" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="253" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="254" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="255" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Mud" type="mixed" tile="264">
   <wangcolor name="Mud" color="#77604a" tile="264" probability="1" />
   <wangtile tileid="256" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="257" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="259" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="260" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="261" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="262" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="263" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="264" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="265" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="266" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="267" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="268" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="269" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="270" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="271" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="272" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="273" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="274" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="275" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="276" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="277" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="278" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="279" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="280" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="281" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="282" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="283" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="284" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="287" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="288" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="289" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="290" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="291" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="292" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="293" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="294" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="295" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="296" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="297" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="298" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="299" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="300" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="301" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="302" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="303" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="305" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="306" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="307" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="308" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="309" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="310" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="311" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="312" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="313" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="314" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="315" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="316" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="317" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="318" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="319" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Thicket" type="mixed" tile="328">
   <wangcolor name="Thicket" color="#243a30" tile="328" probability="1" />
   <wangtile tileid="320" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="321" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="323" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="324" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="325" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="326" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="327" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="328" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="329" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="330" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="331" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="332" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="333" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="334" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="335" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="336" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="337" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="338" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="340" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="341" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="342" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="343" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="344" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="345" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="346" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="347" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="348" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="349" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="350" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="351" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="352" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="353" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="354" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="355" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="356" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="357" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="358" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="359" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="360" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="361" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="362" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="364" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="365" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="366" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="367" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="369" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="370" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="371" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="372" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="373" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="374" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="375" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="376" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="377" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="378" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="379" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="380" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="381" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="382" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="383" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Reeds" type="mixed" tile="392">
   <wangcolor name="Reeds" color="#5e3b2b" tile="392" probability="1" />
   <wangtile tileid="384" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="385" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="386" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="387" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="388" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="389" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="390" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="391" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="392" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="393" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="394" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="395" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="396" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="398" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="399" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="400" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="401" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="402" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="403" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="404" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="405" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="406" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="407" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="408" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="409" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="410" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="411" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="412" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="413" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="414" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="415" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="416" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="417" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="418" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="419" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="420" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="421" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="422" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="423" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="424" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="425" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="426" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="427" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="428" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="429" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="430" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="431" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="433" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="434" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="435" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="436" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="437" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="438" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="439" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="440" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="441" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="442" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="443" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="444" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="445" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="446" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="447" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Gold" type="mixed" tile="456">
   <wangcolor name="Gold" color="#dfa943" tile="456" probability="1" />
   <wangtile tileid="448" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="449" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="450" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="451" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="452" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="453" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="454" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="455" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="456" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="457" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="458" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="459" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="460" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="461" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="462" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="463" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="464" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="465" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="466" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="467" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="468" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="469" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="470" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="471" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="472" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="473" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="474" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="475" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="476" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="477" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="478" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="479" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="480" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="481" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="482" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="483" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="484" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="485" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="486" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="487" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="488" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="489" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="490" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="491" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="492" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="493" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="494" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="495" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="497" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="498" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="499" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="500" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="501" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="502" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="503" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="504" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="505" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="506" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="507" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="508" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="509" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="510" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="511" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Fire" type="mixed" tile="520">
   <wangcolor name="Fire" color="#823130" tile="520" probability="1" />
   <wangtile tileid="512" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="513" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="514" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="515" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="516" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="517" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="518" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="519" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="520" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="521" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="522" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="523" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="524" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="525" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="526" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="527" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="528" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="529" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="530" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="531" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="532" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="533" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="534" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="535" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="536" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="537" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="538" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="539" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="540" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="541" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="542" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="543" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="544" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="545" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="546" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="547" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="548" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="549" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="550" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="551" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="552" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="553" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="554" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="556" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="557" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="558" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="559" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="561" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="562" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="563" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="564" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="565" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="566" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="567" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="568" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="569" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="570" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="571" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="572" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="573" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="574" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="575" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
  <wangset name="Sea" type="mixed" tile="584">
   <wangcolor name="Sea" color="#3fa0ae" tile="584" probability="1" />
   <wangtile tileid="576" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="577" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="578" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="579" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="580" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="581" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="582" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="583" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="584" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="585" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="586" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="587" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="588" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="589" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="590" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="591" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="592" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="593" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="594" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="595" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="596" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="597" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="598" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="599" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="600" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="601" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="602" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="603" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="604" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="605" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="606" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="607" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="608" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="609" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="610" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="611" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="612" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="613" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="614" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="615" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="616" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="617" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="618" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="619" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="620" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="621" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="622" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="623" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="625" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="626" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="627" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="628" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="629" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="630" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="631" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="632" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="633" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="634" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="635" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="636" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="637" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="638" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="639" wangid="1,0,0,0,0,0,1,1" />
  </wangset>
 </wangsets>
</tileset>
