// The engine's own way to the deprecated members, which only users should be warned about.

#pragma once

#include <tethys/engine/configuration.hpp>
#include <tethys/engine/events.hpp>

namespace tethys::detail::legacy {

Setting<double>& sampling_time(Configuration& config);
Signal<const CpsSample&>& cps_calculated(EngineEvents& events);

}  // namespace tethys::detail::legacy
