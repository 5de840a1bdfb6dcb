# The programs look for their files in ../share/parlor, so the build tree gets that shape too.
set(resources ${PROJECT_BINARY_DIR}/share/parlor)
file(MAKE_DIRECTORY ${resources}/fonts)

foreach(folder assets data shaders)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${resources}/${folder} SYMBOLIC)
endforeach()

foreach(font Inter-Regular.otf Inter-SemiBold.otf Inter-Bold.otf Vollkorn-Bold.ttf FontAwesome.otf)
    find_file(FONT_${font} ${font} REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/vollkorn opentype/font-awesome)
    configure_file(${FONT_${font}} ${resources}/fonts/${font} COPYONLY)
endforeach()

# The familiar terms are a catalog, made from the list of messages and a glossary.
set(familiar_catalog ${resources}/locale/en@familiar/LC_MESSAGES/parlor.mo)
add_custom_command(
    OUTPUT ${familiar_catalog}
    COMMAND /usr/bin/python3 -B tools/familiar_terms.py po/parlor.pot ${familiar_catalog}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS tools/familiar_terms.py po/parlor.pot
    COMMENT "Making the catalog of familiar terms")
add_custom_target(familiar_catalog DEPENDS ${familiar_catalog})
