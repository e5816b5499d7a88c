# shellcheck shell=bash disable=SC2154,SC2034
# The compilers for $system, from conda-forge. Debian's MinGW misreads UTF-8 in paths, and its g++ needs a new glibc.

compiler=$cache/$system/compiler
prefix=$cache/$system/libraries
case $system in
windows)
    triplet=x86_64-w64-mingw32
    compiler_packages=(gxx_impl_win-64=14.3)
    ;;
linux)
    triplet=x86_64-conda-linux-gnu
    compiler_packages=(gxx_linux-64=14.3 sysroot_linux-64=2.28 xorg-libx11 xorg-libxrandr xorg-xorgproto libudev
        libgl-devel libopengl-devel alsa-lib pulseaudio-client)
    ;;
esac
export PATH=$PATH:$compiler/bin BRAWL_LIBRARIES=$prefix PKG_CONFIG_PATH=
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig
cmake_for_system=(cmake -G Ninja --toolchain "$root/cmake/toolchains/$system.cmake" -DCMAKE_BUILD_TYPE=Release)

get_compiler() {
    if [[ ! -e $compiler/complete ]]; then
        command -v micromamba >/dev/null ||
            fail "This package needs micromamba, which fetches its compiler from conda-forge. Put it on your PATH."
        echo "Fetching the compiler" >&2
        micromamba create --yes --quiet --prefix "$compiler" --override-channels --channel conda-forge \
            "${compiler_packages[@]}" >&2
        touch "$compiler/complete"
    fi
    mkdir -p "$prefix"/{include,lib,notices}
    # The player's own system provides these. Nothing else that came with the compiler may be found.
    if [[ $system == linux ]]; then
        ln -sf "$compiler"/include/{X11,GL,KHR,libudev.h} "$prefix/include"
        ln -sf "$compiler"/lib/lib{X11,Xrandr,GL,udev,asound,pulse}.so "$prefix/lib"
    else
        # SFML names these as Windows does, where case does not count.
        ln -sf "$("$triplet-gcc" -print-file-name=libopengl32.a)" "$prefix/lib/libOpenGL32.a"
        ln -sf libOpenAL32.dll.a "$prefix/lib/libopenal32.dll.a"
    fi
    cat >"$prefix/meson.ini" <<END
[binaries]
c = '$triplet-gcc'
cpp = '$triplet-g++'
ar = '$triplet-ar'
strip = '$triplet-strip'
windres = '$triplet-windres'
pkgconfig = 'pkg-config'
[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'
needs_exe_wrapper = true
[built-in options]
c_link_args = ['-static-libgcc']
[host_machine]
system = '$system'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}
