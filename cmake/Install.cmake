# Two components, each a Debian package: the client, and the server with its tools.
include(GNUInstallDirs)

function(brawl_install_programs component)
  install(TARGETS ${ARGN} COMPONENT ${component})
  foreach(program IN LISTS ARGN)
    set(page "${PROJECT_BINARY_DIR}/man/${program}.6.gz")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/man")
    file(ARCHIVE_CREATE OUTPUT "${page}" PATHS "${PROJECT_SOURCE_DIR}/deploy/man/${program}.6" FORMAT raw
         COMPRESSION GZip)
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT ${component})
  endforeach()
endfunction()

brawl_install_programs(server brawl-server brawl-bot brawl-sim)
install(FILES deploy/brawl-server.service DESTINATION lib/systemd/system COMPONENT server)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/interstellar-brawl-server" COMPONENT server
        PATTERN images EXCLUDE)
install(DIRECTORY proto DESTINATION "${CMAKE_INSTALL_DATADIR}/interstellar-brawl-server" COMPONENT server
        FILES_MATCHING PATTERN "*.proto")

if(BRAWL_CLIENT)
  brawl_install_programs(client brawl)
  set(desktop deploy/desktop/interstellar-brawl)
  install(FILES ${desktop}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT client)
  install(FILES ${desktop}.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT client)
  install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/interstellar-brawl" COMPONENT client)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME interstellar-brawl)
set(CPACK_PACKAGE_CONTACT "The Interstellar Brawl developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based space conquest for an evening with friends")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME interstellar-brawl)
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "fonts-inter, fonts-droid-fallback, fonts-wqy-microhei, libgl1-mesa-dri")
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game: play against AI, host for friends or join by invite.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME interstellar-brawl-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The headless server with its systemd unit, the network bot and the simulator.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/deploy/debian/postinst"
                                              "${PROJECT_SOURCE_DIR}/deploy/debian/prerm")
include(CPack)
