# Debian wants a link from one place in /usr to another to be relative.
file(GLOB links "${CPACK_TEMPORARY_DIRECTORY}/client/usr/share/interstellar-brawl/fonts/*")
foreach(link IN LISTS links)
  file(READ_SYMLINK "${link}" font)
  file(RELATIVE_PATH font /usr/share/interstellar-brawl/fonts "${font}")
  file(CREATE_LINK "${font}" "${link}" SYMBOLIC)
endforeach()
