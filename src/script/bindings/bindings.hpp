#pragma once

namespace tethys::script {

class Api;
class Group;

void bind_system(Api& api);
void bind_objects(Api& api);
void bind_tasks(Api& api);
void bind_assets(Api& api);
void bind_pictures(Api& api);
void bind_screen(Api& api);
void bind_window(Api& api);
void bind_scenes(Api& api);
void bind_layers(Api& api);
void bind_sprites(Api& api);
void bind_rigid_bodies(Api& api);
void bind_rigid_world(Group& scene);
void bind_collisions(Group& scene);
void bind_paths(Group& layer);
void bind_crowds(Api& api);
void bind_vectors(Api& api);
void bind_drawings(Api& api);
void bind_canvas(Api& api);
void bind_input(Api& api);
void bind_audio(Api& api);
void bind_languages(Api& api);
void bind_widgets(Api& api);
void bind_saves(Api& api);
void bind_rewind(Api& api);
void bind_net(Api& api);
void bind_telemetry(Api& api);
void bind_testing(Api& api);

}  // namespace tethys::script
