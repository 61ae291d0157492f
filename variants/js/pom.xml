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

  <artifactId>psionics-js</artifactId>
  <name>Psionics: JavaScript</name>
  <description>The library compiled to JavaScript, as an npm package and as one web page.</description>

  <properties>
    <unpublished>true</unpublished>
    <maven.install.skip>true</maven.install.skip>
    <teavm.version>0.16.0</teavm.version>
    <!-- The system that the page opens on. -->
    <page.system>saga</page.system>
    <js.withheld>psionics-void-pirates</js.withheld>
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
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- TeaVM's annotations carry these, and javac warns if it cannot read them. -->
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.0.2</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- It bundles the page's modules. Later versions need a newer JDK than 17. -->
      <groupId>com.google.javascript</groupId>
      <artifactId>closure-compiler</artifactId>
      <version>v20240317</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- package.json names the same version, for its types. -->
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <version>10.27.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>io.github.psionics.js.Exports</mainClass>
              <targetDirectory>${project.build.directory}/teavm</targetDirectory>
              <targetFileName>compiled.js</targetFileName>
              <jsModuleType>COMMON_JS</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <minifying>true</minifying>
              <assertionsRemoved>true</assertionsRemoved>
              <!-- Without it, casts and array bounds go unchecked. -->
              <strict>true</strict>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>package-and-page</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.directory}/npm"/>
                <java classname="io.github.psionics.js.build.Assemble" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                  <arg value="${project.basedir}"/>
                  <arg value="${project.version}"/>
                  <arg value="${page.system}"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Systems are bound when TeaVM compiles, so a plug-in needs a build of its own; see docs/javascript.md. -->
      <id>plug-in</id>
      <activation>
        <property>
          <name>plugin.artifactId</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>${plugin.groupId}</groupId>
          <artifactId>${plugin.artifactId}</artifactId>
          <version>${plugin.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>release</id>
      <dependencies>
        <dependency>
          <groupId>io.github.psionics</groupId>
          <artifactId>psionics-all</artifactId>
          <version>${project.version}</version>
          <exclusions>
            <exclusion>
              <groupId>io.github.psionics</groupId>
              <artifactId>${js.withheld}</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>publish-void-pirates</id>
      <activation>
        <property>
          <name>release.voidPirates</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <js.withheld>none</js.withheld>
      </properties>
    </profile>
  </profiles>
</project>
