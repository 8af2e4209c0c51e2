// All of Tethys.

#pragma once

#include <tethys/core/error.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/task_queue.hpp>
#include <tethys/host/app.hpp>
