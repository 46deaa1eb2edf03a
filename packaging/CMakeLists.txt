# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)
find_program(GZIP gzip REQUIRED)

set(CARREL_MAINTAINER "Carrel maintainers <maintainers@users.noreply.carrel.example>"
    CACHE STRING "Who answers for the package")
string(TIMESTAMP build_day "%Y-%m-%d" UTC)
string(TIMESTAMP build_time "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(carrel.metainfo.xml.in local.carrel.Carrel.metainfo.xml @ONLY)
configure_file(changelog.in changelog @ONLY)

add_custom_command(OUTPUT carrel.1.gz DEPENDS carrel carrel.1.in WriteManual.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dcarrel=$<TARGET_FILE:carrel> -Dversion=${PROJECT_VERSION} -Dday=${build_day}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/WriteManual.cmake
    COMMAND ${GZIP} -9nfk carrel.1
    COMMENT "Writing the manual page")
add_custom_command(OUTPUT changelog.gz DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog VERBATIM
    COMMAND ${GZIP} -9nfk changelog)
add_custom_target(manual ALL DEPENDS carrel.1.gz changelog.gz)

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${share}/doc/carrel)
install(TARGETS carrel)
install(FILES carrel.desktop DESTINATION ${share}/applications)
install(FILES carrel.mime.xml DESTINATION ${share}/mime/packages RENAME carrel.xml)
install(FILES carrel.bash DESTINATION ${share}/bash-completion/completions RENAME carrel)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/carrel.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${made}/local.carrel.Carrel.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${made}/carrel.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES copyright ${made}/changelog.gz DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${docs} OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME carrel)
set(CPACK_PACKAGE_CONTACT ${CARREL_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer for the literature of HPC deep learning")
set(CPACK_PACKAGE_DESCRIPTION
    "Carrel reads bibliographic RDF, such as that of dblp, and searches it as you
type. It draws co-author networks and publication trends, keeps collections
for a survey, and writes citations. It has a window and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, citation-style-language-styles, pandoc, qt6-translations-l10n, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, fonts-noto-cjk")
include(CPack)
