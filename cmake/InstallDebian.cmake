# Two components, each a Debian package: the client, and the server with its tools.

function(brawl_install_programs component)
  install(TARGETS ${ARGN} COMPONENT ${component})
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/man")
  foreach(program IN LISTS ARGN)
    set(source "${PROJECT_SOURCE_DIR}/deploy/man/${program}.6")
    set(page "${PROJECT_BINARY_DIR}/man/${program}.6.gz")
    install(CODE "execute_process(COMMAND gzip -9n INPUT_FILE [[${source}]] OUTPUT_FILE [[${page}]])"
            COMPONENT ${component})
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT ${component})
  endforeach()
endfunction()

brawl_install_programs(server brawl-server brawl-bot brawl-sim)
install(FILES deploy/brawl-server.service DESTINATION lib/systemd/system COMPONENT server)
install(DIRECTORY docs/ DESTINATION share/doc/interstellar-brawl-server COMPONENT server PATTERN images EXCLUDE)
install(DIRECTORY "${notices}/server/" DESTINATION share/doc/interstellar-brawl-server COMPONENT server OPTIONAL)
install(DIRECTORY proto DESTINATION share/interstellar-brawl-server COMPONENT server FILES_MATCHING PATTERN "*.proto")

if(BRAWL_CLIENT)
  brawl_install_programs(client brawl)
  brawl_install_menu_entry()
  # These are links to the files of Debian's font packages.
  install(FILES ${fonts} DESTINATION share/interstellar-brawl/fonts COMPONENT client)
  install(DIRECTORY docs/ DESTINATION share/doc/interstellar-brawl COMPONENT client)
  install(DIRECTORY "${notices}/client/" DESTINATION share/doc/interstellar-brawl COMPONENT client OPTIONAL)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME interstellar-brawl)
set(CPACK_PACKAGE_CONTACT "The Interstellar Brawl developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based space conquest for an evening with friends")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/relative_links.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# The section "games" is for programs in /usr/games, which is not on the PATH of root or of a service.
set(CPACK_DEBIAN_CLIENT_PACKAGE_SECTION x11)
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME interstellar-brawl)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "Build ships, see your exact odds before you commit, and take the galaxy.
This is the game: play against AI, host for friends or join by invite.")

set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME interstellar-brawl-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "This is the headless server with its systemd unit, the network bot and the
simulator. It needs no graphics.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/deploy/debian/postinst"
                                              "${PROJECT_SOURCE_DIR}/deploy/debian/prerm")
include(CPack)
