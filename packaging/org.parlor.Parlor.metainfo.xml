<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parlor.Parlor</id>
  <name>Parlor</name>
  <summary>Play board games with friends or bots</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Parlor is a 3D table with dice that really tumble, for two to six people or bots at one computer.
      It has two games:
    </p>
    <ul>
      <li>Lantern Quay, in which you buy, build and trade in a harbor town</li>
      <li>Magpie Isle, in which you settle, harvest and barter on a wild island</li>
    </ul>
    <p>The bots come in three levels, see no hidden card, and give the reasons for their moves.</p>
  </description>
  <launchable type="desktop-id">parlor.desktop</launchable>
  <provides>
    <binary>parlor</binary>
    <binary>parlor-cli</binary>
  </provides>
  <recommends>
    <control>pointing</control>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1"/>
</component>
