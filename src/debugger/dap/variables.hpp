#pragma once

#include <variant>

#include "debugger/dap/channel.hpp"
#include "debugger/dap/frame.hpp"

namespace tethys::cli::dap {

/// The values that the editor can unfold during one stop, by their numbers. Its functions work on the stack
/// of `lua`, and may raise its errors. Each gives the answer to the request that it is named for.
class Variables {
public:
    static constexpr std::int64_t max_listed = 1000;

    explicit Variables(lua_State* lua) : lua_(lua) {}

    Json scopes(const Frame& frame);
    Json variables(const Json& arguments);
    Json set_variable(const Json& arguments);
    Json evaluate(const Frame& frame, const std::string& text);

private:
    struct Scope {
        Frame frame;
        bool upvalues = false;
    };

    /// A scope, a table or a handle.
    using Container = std::variant<Scope, script::Ref>;

    std::size_t add(Container container);
    Container container_of(const Json& arguments) const;

    /// The value on top of the stack, with its text under `key`.
    Json describe_top(const char* key);
    /// Pops it.
    void list_top(Json& listed, std::string_view name);
    void list_table(Json& listed, const Json& arguments);
    void list_readings(Json& listed);

    lua_State* lua_;
    std::vector<Container> containers_;
};

}  // namespace tethys::cli::dap
