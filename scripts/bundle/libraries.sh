# shellcheck shell=bash disable=SC2154,SC2034
# Builds the libraries for $system into $prefix, each by its own build. A recipe runs in the unpacked source.
# All are static but OpenAL and FriBidi, whose licence lets a player replace them.

# The versions are Debian 12's unless a suite is named. Each comes after those that it needs.
libraries=(openssl fmtlib spdlog cli11 nlohmann-json3 tomlplusplus/trixie asio/trixie utf8proc libzstd sqlite3 sqlitecpp
    protobuf miniupnpc cpp-httplib zlib/trixie libpng1.6 freetype harfbuzz fribidi imgui openal-soft/trixie libsfml)
test_libraries=(catch2 rapidcheck/trixie)

configure_with_cmake() {
    "${cmake_for_system[@]}" -S . -B built -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG -w" "$@"
}
with_cmake() {
    configure_with_cmake "$@"
    ninja -C built -j "$jobs" install
}
with_meson() {
    meson setup built --cross-file "$prefix/meson.ini" --prefix "$prefix" --libdir lib -Doptimization=2 -Ddebug=false \
        -Ddefault_library=static "$@"
    ninja -C built -j "$jobs" install
}

# It reads no configuration file, which would be written for another version. /etc/ssl leads to the system's
# certificates on Debian, Ubuntu, Arch, SteamOS, openSUSE and Fedora.
build_openssl() {
    local target=(linux-x86_64 --openssldir=/etc/ssl)
    [[ $system == linux ]] || target=(mingw64 --openssldir=C:/Windows/System32/ssl)
    perl Configure "${target[@]}" --cross-compile-prefix="$triplet-" --prefix="$prefix" --libdir=lib -O1 \
        no-{shared,module,tests,legacy,engine,dso,autoload-config,comp,cms,ct,ts,srp,dtls,ssl3,cmp,ec2m} \
        no-{idea,seed,camellia,aria,bf,cast,rc2,rc4,md4,mdc2,whirlpool,sm2,sm3,sm4}
    make -j "$jobs" build_libs
    make install_dev
}
build_fmtlib() { with_cmake -DFMT_{DOC,TEST}=OFF; }
build_spdlog() { with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF -DCMAKE_UNITY_BUILD=ON; }
build_cli11() { with_cmake -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF; }
build_nlohmann-json3() { with_cmake -DJSON_BuildTests=OFF; }
build_tomlplusplus() { with_meson -Dbuild_lib=true; }
build_asio() { cp -r include/asio{,.hpp} "$prefix/include"; }
build_utf8proc() { with_cmake; }
build_libzstd() {
    cd build/cmake || return
    with_cmake -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
}
build_sqlite3() {
    ./configure --disable-tcl
    make sqlite3.c
    "$triplet-gcc" -O2 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_ENABLE_{COLUMN_METADATA,DBSTAT_VTAB} -DHAVE_USLEEP -c sqlite3.c
    "$triplet-ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include"
}
build_sqlitecpp() {
    with_cmake -DCMAKE_CXX_STANDARD=17 -DCMAKE_CXX_FLAGS="-include cstdint" -DSQLITE_OMIT_LOAD_EXTENSION=ON \
        -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK}=OFF -DCMAKE_UNITY_BUILD=ON
}
# The system's protoc writes the code. Debian 12 and 13 have the same version.
build_protobuf() {
    configure_with_cmake -Dprotobuf_{BUILD_TESTS,BUILD_PROTOC_BINARIES,WITH_ZLIB}=OFF
    ninja -C built -j "$jobs" libprotobuf-lite
    cmake --install built --component libprotobuf-lite
    cmake --install built --component protobuf-headers
    ln -sf libprotobuf-lite.a "$prefix/lib/libprotobuf.a"
}
build_miniupnpc() { with_cmake -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF; }
build_cpp-httplib() {
    with_meson -Dcpp-httplib_compile=true -Dcpp-httplib_openssl=enabled -Dcpp-httplib_{zlib,brotli}=disabled \
        -Doptimization=1 -Db_lto=false
}
build_zlib() {
    CHOST=$triplet CFLAGS=-O2 ./configure --static --prefix="$prefix" --uname=Linux
    make -j "$jobs" install
}
build_libpng1.6() { with_cmake -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF; }
# The emoji are PNG pictures.
build_freetype() { with_cmake -DFT_DISABLE_{BZIP2,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_{PNG,ZLIB}=ON; }
build_harfbuzz() { with_cmake -DHB_BUILD_SUBSET=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Freetype=ON; }
build_fribidi() { with_meson -Ddefault_library=shared -Ddocs=false; }
# ImGui has no build of its own.
build_imgui() {
    "$triplet-g++" -O2 -w -I. -c imgui{,_draw,_tables,_widgets}.cpp misc/cpp/imgui_stdlib.cpp
    "$triplet-ar" rcs "$prefix/lib/libimgui.a" ./*.o
    install -D -m 644 -t "$prefix/include/imgui" ./*.h misc/cpp/imgui_stdlib.h
    printf '%s\n' "Name: imgui" "Description: Dear ImGui" "Version: 1" "Cflags: -I$prefix/include/imgui" \
        "Libs: -L$prefix/lib -limgui" >"$prefix/lib/pkgconfig/imgui.pc"
}
build_openal-soft() {
    # Through $prefix/include it would read our fmt in place of its own.
    local backends=(-DALSOFT_REQUIRE_{ALSA,PULSEAUDIO}"=ON" -D{ALSA,PULSEAUDIO}"_INCLUDE_DIR=$compiler/include")
    [[ $system == linux ]] || backends=(-DALSOFT_REQUIRE_WASAPI=ON)
    with_cmake "${backends[@]}" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON \
        -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,UPDATE_BUILD_VERSION,RTKIT}=OFF \
        -DALSOFT_BACKEND_{DSOUND,PIPEWIRE,JACK,PORTAUDIO,SNDIO,OSS}=OFF
}
# The game synthesises its sounds, so SFML does without Ogg, Vorbis and FLAC.
build_libsfml() {
    sed -i -E 's/PRIVATE Vorbis FLAC\)/)/; /Flac|FLAC|Ogg|Vorbis/d' src/SFML/Audio/{SoundFileFactory.cpp,CMakeLists.txt} \
        cmake/SFMLConfigDependencies.cmake.in
    with_cmake -DSFML_USE_SYSTEM_DEPS=ON -DSFML_BUILD_NETWORK=OFF -DCMAKE_CXX_STANDARD=14 \
        -DSFML_MISC_INSTALL_PREFIX=share/SFML
}
build_catch2() {
    with_cmake -DCATCH_BUILD_STATIC_LIBRARY=ON -DCATCH_INSTALL_DOCS=OFF -DCMAKE_CXX_FLAGS_RELEASE=-O0 \
        -DCMAKE_CXX_STANDARD=20
}
build_rapidcheck() { with_cmake -DCMAKE_CXX_FLAGS_RELEASE="-O0 -w" -DCMAKE_UNITY_BUILD=ON; }

# build_library NAME[/SUITE] does nothing if neither the source nor the recipe has changed.
build_library() {
    local name=${1%/*} suite=bookworm description made work=$cache/$system/work
    [[ $1 != */* ]] || suite=${1#*/}
    description=$(fetch_source "$suite" "$name") || fail "Cannot fetch the source of $name."
    made=$(basename "$description" .dsc && declare -f "build_$name")
    [[ -e $prefix/$name.made && $(<"$prefix/$name.made") == "$made" ]] && return
    echo "Building $name for $system" >&2
    rm -rf "$work"
    mkdir -p "$work"
    # Within `if` or before `||`, bash would carry on after a failed step.
    (
        dpkg-source --no-check --no-copy --extract "$description" "$work/source"
        cd "$work/source" || exit
        cp debian/copyright "$prefix/notices/$name"
        "build_$name"
    ) >"$work/log" 2>&1 &
    wait $! || fail "$(tail -n 30 "$work/log")"$'\n'"Cannot build $name. The whole log is $work/log"
    echo "$made" >"$prefix/$name.made"
    rm -rf "$work"
}
