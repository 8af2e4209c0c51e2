# The versions of Debian 13, with those of its patches that mend code which is built here.
fetch(b64 libb/libb64/libb64_1.2.orig.tar.gz
  747f942c6ebfc9edb2b1d4a5f45405acf88e027479476a7bcfc2609411d0f49f 26c459e6ee778754f3c12b42c9e7cde101c449ef
  FIXES "overflows|off-by-one" libb/libb64/libb64_1.2-5.debian.tar.xz
  3349b32537471122f820595ce65f4521bbe4dd95d794573ad996d00124cd68d9 7b6a76f369ad2fd9716458c2b7dc3aacc1bf55f3)
fetch(box2d b/box2d/box2d_2.4.1.orig.tar.gz
  d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2 bcf50ce79a21340388894cef522871b14926ad2d)
fetch(dejavu f/fonts-dejavu/fonts-dejavu-core_2.37-8_all.deb
  86635b3d25b3655fc11cb3ecc3af59f0bf19643b02b94f2de48bd10253cdba12 475722decc50725f650e326d52dfdd0c66853a6b)
fetch(fmt f/fmtlib/fmtlib_10.1.1+ds1.orig.tar.gz
  7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17 df27a8b59ddf3dc0643a234da46e4cddc15c5365
  FIXES "static-separator" f/fmtlib/fmtlib_10.1.1+ds1-4.debian.tar.xz
  6105f267327b86f4a333b79473f54e4dca91f8789539685fca343614f68d792d 559b45e9bbccb1b54ae4405b19a792d71db5c36d)
fetch(freetype f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
  686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de 66e7e402e4f262f2dbb7577734717c98cfbeb59c
  FIXES "CVE" f/freetype/freetype_2.13.3+dfsg-1+deb13u2.debian.tar.xz
  846873ce93625cb3d21ce7d7714e95dbb10dbac3f5ef3b3173994a10f751f642 c60c0896ab5c957c62fe9227a6bf50d38f4cdbaa)
fetch(harfbuzz h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
  620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227 343fd7c83aa490802f0fddb55ccf48983b33efe5
  FIXES "cmap" h/harfbuzz/harfbuzz_10.2.0-1+deb13u1.debian.tar.xz
  7694792ba03256931cbd068b9100d5bcca1d63496434af3c30b56babddd01d90 3bb554ca3d3d65efd760fc9449defb566a015393)
fetch(highway h/highway/highway_1.2.0.orig.tar.gz
  7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343 6bce191fa2b68f6c28bb331ed85317c45b989974
  FIXES "^[0-9a-f]+.patch" h/highway/highway_1.2.0-2.debian.tar.xz
  0f112418716ca1000b19ed86d0c49c8b9edf384ccf966e458790dcea660fec96 0a54a40fd1425538c0b88038737f4deec255634a)
fetch(json n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
  0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406 2074caa675f8097d9b03c0f4976ffc3410170937)
fetch(lua l/lua5.4/lua5.4_5.4.7.orig.tar.gz
  9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30 29b54f97dab8631f52ee21a44871622eaefbe235)
fetch(miniaudio m/miniaudio/miniaudio_0.11.22+dfsg.orig.tar.gz
  c16866ce5071744f60874f9b0e0c2dbee2dfea96ac2c43a06a02cd1df23a019c 975503cba99d2261fd2e010ff76f11aa0da0081d)
fetch(musl m/musl/musl_1.2.5.orig.tar.gz
  a9a118bbe84d8764da0ea0d28b3ab3fae8477fc7e4085d90102b8596fc7c75e4 36210d3423172a40ddcf83c762207c5f760b60a6)
# For the dungeon's Japanese.
fetch(misaki f/fonts-misaki/fonts-misaki_20210505-1_all.deb
  8bb6ee999bbecf997e069dc62cea22a99b72853f3e96d851c8acd970f577296c 98e58ed15fcd2a7680cefdc196b2e14f991a5171)
fetch(nanosvg n/nanosvg/nanosvg_0.0~git20241219.ea6a6ac.orig.tar.xz
  05f1af7299500dd918165edf639cdab9b25cb7f243158056a72149b47f33b9c9 0b2fddc04915082855d7e223897e2308eb716028)
fetch(ogg libo/libogg/libogg_1.3.5.orig.tar.xz
  c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705 5a368421a636f7faa4c2f662857cb507dffd7c99)
fetch(opus o/opus/opus_1.5.2.orig.tar.gz
  65c1d2f78b9f2fb20082c38cbe47c951ad5839345876e46941612ee87f9a7ce1 2aa62fdc741af1cffc955bcb1e174f8a44baa659)
fetch(opusfile o/opusfile/opusfile_0.12.orig.tar.gz
  118d8601c12dd6a44f52423e68ca9083cc9f2bfe72da7a8c1acb22a80ae3550b 3e86971fef28292f982a32730632b1d531059ed5
  FIXES "CVE" o/opusfile/opusfile_0.12-4.debian.tar.xz
  1a0340f086d69be70f19a8a8670b068c29fc8411e3d4790ba6e9bd2c1b91a91b dd5a393122a8b93a520197783b0f26a04f1b10a7)
fetch(pugixml p/pugixml/pugixml_1.14.orig.tar.gz
  610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e 6b36b0eb8a11cf644c395e68187742b86d3884a5)
# From Debian's unstable suite, as 13 lacks it.
fetch(sheenbidi s/sheenbidi/sheenbidi_3.0.0.orig.tar.xz
  c009ee6153991998f4fa42af7ca3b1494cb716522d85cf8ebd7b869f6a459301 775b85258f0b5c0fe6e2d1e597c79a95da7681bc)
fetch(stb libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
  a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74 06be7eebb84e0dddd98bab286208557a5427424c)
fetch(unibreak libu/libunibreak/libunibreak_6.1.orig.tar.gz
  890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41 b6e2cdef98a28d487f872ee83943c15a198a9f3a)
fetch(webp libw/libwebp/libwebp_1.5.0.orig.tar.gz
  7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c b21aa842136dc59a72a38776a5aa73f4d0b00ac5)
fetch(zlib z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
  60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb 3b19b81105d3436095134a648c521b678905eaac
  FIXES "." z/zlib/zlib_1.3.dfsg+really1.3.1-1+deb13u1.debian.tar.xz
  4e99de80447700cf16ecf8ed3e77fabb39f085a5fffc66713466ccf07397cc04 64f0e544f965d01678d0183559d4ae0a7a8d99ec)
fetch(zstd libz/libzstd/libzstd_1.5.7+dfsg.orig.tar.xz
  0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5 232037627d9d8bd80033e4316bdb62f737c9968f
  FIXES "CVE" libz/libzstd/libzstd_1.5.7+dfsg-1+deb13u1.debian.tar.xz
  adc44c628b74a7a4eff4fbed4681e8fdc8ffe8e4bc31aa9ea6a41a07a2281d23 33b7d4fe8fd6451dc92602718f226815366e124b)

if(EMSCRIPTEN)
  fetch(xz x/xz-utils/xz-utils_5.8.1.orig.tar.xz
    0b54f79df85912504de0b14aec7971e3f964491af1812d83447005807513cd9e c29df8058b6279bfab2744f3e79b2940229207a3)
else()
  fetch(cli11 c/cli11/cli11_2.4.1+ds.orig.tar.xz
    0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292 3dd024d33bd56a22adb5f7d79e2457756e9852eb)
  fetch(enet e/enet/enet_1.3.18+ds.orig.tar.xz
    f1ba5f8aaf253cb19b9545031450bf74122f151435998259ca978808e9e4fec3 286f02d20bd67001b566ab656807227add08046d)
  fetch(gtest g/googletest/googletest_1.16.0.orig.tar.gz
    2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01 578667c35c8db30198468d65bd078f9da89e6450)
  fetch(httplib c/cpp-httplib/cpp-httplib_0.18.7.orig.tar.xz
    c88f6495da71e778c82c22995b547a92ceb41cc4016f9028df67106a24b9210d ec7191a91fa918e057e29dc1237ff61f6505809f
    FIXES "CVE" c/cpp-httplib/cpp-httplib_0.18.7-1+deb13u1.debian.tar.xz
    00ea33189a7421a434b6d9ccb431ef4debce086534d249e8efa89050e7593198 dcfed077b5ac6136ba24382714ef57dd4277eec1)
  fetch(md libm/libmd/libmd_1.1.0.orig.tar.xz
    1bd6aa42275313af3141c7cf2e5b964e8b1fd488025caf2f971f43b00776b332 72718d5ffad112b702ba84fd40900486f8179642)
  fetch(sdl libs/libsdl3/libsdl3_3.2.10+ds.orig.tar.xz
    dede2b1f08d2a7c6c5ec558258de75c846c5e3ea5e5687f8b2f9d896c8467335 bc743ca850165c33158f32b5d55eed244e5c1813)
  fetch(spdlog s/spdlog/spdlog_1.15.2+ds.orig.tar.xz
    47c34d1efd947b6b81fe514dc772a8fb7c3a781050f7b19c09099575c16f6d5f a4bc62632ae44c445416221cae2a8e9331f6edec)
  fetch(wslay w/wslay/wslay_1.1.1.orig.tar.gz
    7b9f4b9df09adaa6e07ec309b68ab376c0db2cfd916613023b52a47adfda224a 5ea98e275052d2c76e871d401e07ac4d276deaed)
  fetch_from_npm(uplot 1.6.32 https://raw.githubusercontent.com/leeoniya/uPlot/e995b061e9fc5476a6d862cd2fb2ebc7452ca012
    dist/uPlot.iife.min.js 19c8d4c6ad88929a79f4ae49d6f7161566dfd0ba3d15cc495e974f787eb78f1f
    dist/uPlot.min.css df630c6a8d6f8eeaff264b50f73ce5b114f646ffd9a0bb74f049b0a00135fa04
    LICENSE 8f989229699b4fe2f1a0432d0e9edc338a8a911e250e2d1b01ecd770a5f5b1bd)
endif()
