#pragma once

#include <functional>
#include <string>
#include <vector>

#include "race.hpp"

namespace bench {

struct Workload {
    std::string name;
    /// Sets up, checks each contestant's result, and races them.
    std::function<std::vector<Time>(Effort)> measure;
};

/// Full redraws at 1920x1080, beside SDL2 and pixman.
std::vector<Workload> cpu_workloads();

/// The same with other sizes, art, zooms, grids and screens.
std::vector<Workload> varied_workloads();

/// Twenty kinds of drawing, beside Blend2D and Skia if this build has them.
std::vector<Workload> drawing_workloads();

/// Whole frames of Lua games, beside LÖVE.
std::vector<Workload> game_workloads();

/// Twenty sprites that move over a still map, beside redrawing all of it.
Workload damage_workload();

/// Copying and filling the pixels of one frame.
Workload frame_copy_workload();

/// The processor's time to record and submit 100,000 moving sprites, beside SDL2's OpenGL renderer.
std::vector<Workload> gl_workloads();

/// 100,000 living particles, beside a plain loop over structs.
Workload particles_workload();

/// 10,000 textured triangles beside SDL2 and Skia, and 32 lights with shadows beside the same without.
std::vector<Workload> mesh_and_shadow_workloads();

/// A screen of lines that all change in every frame, beside SDL2_ttf.
Workload text_workload();

/// Marked-up text beside plain text, and scrolling a grid of 100,000 items beside one of 10,000.
std::vector<Workload> interface_workloads();

/// A step of 10,000 bouncing boxes, beside Box2D and beside 100,000.
Workload collision_workload();

/// A step of 10,000 circles that chase one target round walls, beside Box2D; and of 5,000 and 50,000
/// colliders in one spot that ignore each other; and a tile edit beside a rigid body, on a large map and a
/// small one.
std::vector<Workload> crowd_workloads();

/// A long path on 512x512 cells and a goal that is walled in, beside a plain A*.
Workload path_workload();

/// A snapshot and a restore of the boxes of `collision`, beside one of their steps.
Workload snapshot_workload();

/// Going back eight steps of the dungeon and running them again, beside one step.
Workload rollback_workload();

/// Reaching the slowest moment of a minute of the dungeon, beside one step; and what keeping that minute
/// costs.
Workload history_workload();

/// The bytes that a machine of a match sends to one peer in a second; and a relay's time for one step of 200
/// rooms.
std::vector<Workload> online_workloads();

/// One observation, beside a bare mutex.
Workload telemetry_workload();

/// A frame of `tiles_z1` with the profiler and its overlay, beside one without.
Workload profiling_workload();

/// Moving 10,000 sprites from Lua, beside the same loop on plain tables.
Workload lua_workload();

/// `pairs`, `next` and calls beside stock Lua; and a script with the profiler beside one without.
std::vector<Workload> lua_table_workloads();

/// Whole frames with ten times the sprites, colliders, rigid bodies, particles or objects, and their memory.
std::vector<Workload> growth_workloads();

/// What a script does thousands of times, such as finding or removing things, and ten times as often.
std::vector<Workload> chore_workloads();

/// Each reader of files, with one of a usual size and with one ten times as large.
std::vector<Workload> reading_workloads();

/// A map of 4096x4096 cells beside one of 128x128; and a frame with a minimap, filters or an updated image.
std::vector<Workload> map_workloads();

}  // namespace bench
