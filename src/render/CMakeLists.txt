parlor_library(render
    SOURCES assets.cpp redraw/box.cpp redraw/cover.cpp redraw/damage.cpp gl/gl_objects.cpp gl/gpu_assets.cpp image.cpp gl/kept_overlay.cpp
            gl/kept_picture.cpp gl/live_pass.cpp model_file.cpp redraw/placed_list.cpp redraw/region.cpp renderer.cpp gl/scene_pass.cpp
            gl/shadow_map.cpp simplify.cpp size_limit.cpp redraw/tile_map.cpp
    PUBLIC parlor_core glm::glm
    PRIVATE glad assimp::assimp meshoptimizer::meshoptimizer stb::stb)
