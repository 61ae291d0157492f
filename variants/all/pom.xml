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

  <artifactId>psionics-all</artifactId>
  <name>Psionics: all systems</name>
  <description>Every system in one dependency, and the runnable jar.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-saga</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-mystic</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-hyperlite</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-void-pirates</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-palladium-redo</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
