<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>central-bundle</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/../../target/staging</directory>
      <outputDirectory/>
      <excludes>
        <exclude>**/maven-metadata.*</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
