# The .deb and the .tar.gz that tools/package makes.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME parlor)
set(CPACK_PACKAGE_FILE_NAME parlor-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Parlor developers")
set(CPACK_PACKAGE_DESCRIPTION
"Two games on a 3D table, for two to six people or bots, together or apart:
Lantern Quay, a harbor town to buy and build, and Magpie Isle, a wild island
to settle. The package also has a headless tool with a server, and a C++
library for writing bots.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS
    ${CMAKE_CURRENT_LIST_DIR}/compress_man_pages.cmake ${CMAKE_CURRENT_LIST_DIR}/package_desktop_entry.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW opens OpenGL at run time, where dpkg-shlibdeps cannot see it. The fonts are in the package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, hicolor-icon-theme")
# Hosts' certificates are checked against the system's authorities.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates")
# The fonts are for names in scripts that Parlor's own lack.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libfmt-dev, libglib2.0-dev, pkg-config, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")

include(CPack)
