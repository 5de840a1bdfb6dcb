# `cmake --install` runs this once the menu entry is in place.
include(${CMAKE_CURRENT_LIST_DIR}/desktop_entry.cmake)

# --prefix may be relative to the working folder, and arrives empty if it is the root.
set(prefix "${CMAKE_INSTALL_PREFIX}/")
cmake_path(ABSOLUTE_PATH prefix NORMALIZE)
string(REGEX REPLACE "/$" "" prefix "${prefix}")
parlor_point_entry_at("$ENV{DESTDIR}${prefix}/share/applications/parlor.desktop" "${prefix}")
