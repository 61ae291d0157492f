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

  <artifactId>psionics-examples</artifactId>
  <name>Psionics examples</name>
  <description>The manual's examples, and checks of the packaged jars from outside. Not published.</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-all</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-json</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.psionics</groupId>
      <artifactId>psionics-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <useModulePath>false</useModulePath>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
