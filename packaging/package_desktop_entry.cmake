# CPack runs this on the staged tree, whose menu entry names the staging folder.
include(${CMAKE_CURRENT_LIST_DIR}/desktop_entry.cmake)

string(REGEX REPLACE "/$" "" prefix "${CPACK_PACKAGING_INSTALL_PREFIX}")
set(entry "${CPACK_TEMPORARY_DIRECTORY}${prefix}/share/applications/parlor.desktop")
if(CPACK_GENERATOR STREQUAL "DEB")
    parlor_point_entry_at("${entry}" "${prefix}")
else()
    parlor_point_entry_at_own_tree("${entry}")
endif()
