parlor_library(render
    SOURCES assets.cpp box.cpp cover.cpp damage.cpp gl_objects.cpp gpu_assets.cpp image.cpp kept_overlay.cpp
            kept_picture.cpp live_pass.cpp model_file.cpp placed_list.cpp region.cpp renderer.cpp scene_pass.cpp
            shadow_map.cpp simplify.cpp size_limit.cpp tile_map.cpp
    PUBLIC parlor_core glm::glm
    PRIVATE glad assimp::assimp meshoptimizer::meshoptimizer stb::stb)
