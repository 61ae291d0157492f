<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.psionics</groupId>
    <artifactId>psionics-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>psionics-void-pirates</artifactId>
  <name>Psionics: Void Pirates</name>
  <description>The ten talents of Void Pirates Psionics.</description>

  <properties>
    <!-- Its source's terms need the owner's decision; see docs/releasing.md. -->
    <unpublished>${voidPirates.withheld}</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
