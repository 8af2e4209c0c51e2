# The versions of Debian 12, so that a game does the same wherever it runs.
fetch(b64 libb/libb64/libb64_1.2.orig.tar.gz
  747f942c6ebfc9edb2b1d4a5f45405acf88e027479476a7bcfc2609411d0f49f)
fetch(box2d b/box2d/box2d_2.4.1.orig.tar.gz
  d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
fetch(fmt f/fmtlib/fmtlib_9.1.0+ds1.orig.tar.gz
  84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583)
fetch(freetype f/freetype/freetype_2.12.1+dfsg.orig.tar.xz
  7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1
  FIXES f/freetype/freetype_2.12.1+dfsg-5+deb12u4.debian.tar.xz
  c625a97a78e4c74acd32e5b63b3973c9ea8a5c3d7b7f8f7c02def4421589c61b "CVE-202[35]")
fetch(fribidi f/fribidi/fribidi_1.0.8.orig.tar.bz2
  94c7b68d86ad2a9613b4dcffe7bbeb03523d63b5b37918bdf2e4ef34195c1e6c
  FIXES f/fribidi/fribidi_1.0.8-2.1.debian.tar.xz
  7e80ba37a8ef1ce98c73a888b56a3f1192fbd0f43c46b626026106065bd2993a "CVE")
fetch(harfbuzz h/harfbuzz/harfbuzz_6.0.0+dfsg.orig.tar.xz
  89266cb363e49b6aa999eda04ca25b0d234a69ad9304679631371f4697652368)
fetch(highway h/highway/highway_1.0.3.orig.tar.gz
  566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e)
fetch(json n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
fetch(lua l/lua5.4/lua5.4_5.4.4.orig.tar.gz
  164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61
  FIXES l/lua5.4/lua5.4_5.4.4-3+deb12u1.debian.tar.xz
  2d8e0e380722c648cfeffb8d58287865619b4d035544d93d7ef3a2eaf627abe6 "cve|extern_C")
fetch(pugixml p/pugixml/pugixml_1.13.orig.tar.gz
  5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1)
fetch(stb libs/libstb/libstb_0.0~git20220908.8b5f1f3+ds.orig.tar.xz
  6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8)
fetch(zlib z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2
  71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1)
fetch(zstd libz/libzstd/libzstd_1.5.4+dfsg2.orig.tar.xz
  8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953)

if(WIN32)
  fetch(cli11 c/cli11/cli11_2.1.2+ds.orig.tar.xz
    8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d)
  fetch(gtest g/googletest/googletest_1.12.1.orig.tar.gz
    81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)
  fetch(httplib c/cpp-httplib/cpp-httplib_0.11.4+ds.orig.tar.xz
    8b1a5df569003b6a4f24c68489bbda5c64aec94697bdc9ebba5d79408b2ae7eb
    FIXES c/cpp-httplib/cpp-httplib_0.11.4+ds-1+deb12u1.debian.tar.xz
    a0adf8a38610806f6d94ba69839438635e5e6580775e28ff31d6a081e34f1484 "cve")
  # Debian 13's. Sound plays no part in what a game does.
  fetch(openal o/openal-soft/openal-soft_1.24.2.orig.tar.gz
    7efd383d70508587fbc146e4c508771a2235a5fc8ae05bf6fe721c20a348bd7c)
  fetch(sdl libs/libsdl2/libsdl2_2.26.5+dfsg.orig.tar.gz
    b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3)
  fetch(spdlog s/spdlog/spdlog_1.10.0+ds.orig.tar.xz
    620ca6842b5c21014470bd42eb4716024674214fb973b5ffa3aaea33310ad327)
endif()
