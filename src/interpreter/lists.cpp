#include "interpreter/lists.hpp"

#include <cmath>
#include <limits>

#include "interpreter/insides.hpp"

namespace tethys::interpreter {
namespace {

/// `convert` fills in an item from a value, and says whether it could.
template <class Item, class Convert>
std::size_t read_items(lua_State* lua, int index, std::size_t skipped, std::span<Item> items,
                       const Convert& convert) {
    Table* const table = hvalue(&value_at(lua, index));
    const std::size_t array_size = array_size_of(*table);
    const TValue* const array = table->array;
    std::size_t count = 0;
    for (std::size_t place = skipped; count < items.size(); ++count, ++place) {
        if (!convert(
                place < array_size ? array + place : luaH_getint(table, static_cast<lua_Integer>(place) + 1),
                items[count])) {
            break;
        }
    }
    return count;
}

}  // namespace

std::size_t read_numbers(lua_State* lua, int index, std::size_t skipped, std::span<float> numbers) {
    return read_items(lua, index, skipped, numbers, [](const TValue* value, float& number) {
        lua_Number real = 0;
        if (ttisfloat(value)) [[likely]] {
            real = fltvalue(value);
        } else if (luaV_tonumber_(value, &real) == 0) {
            return false;
        }
        const bool fits = std::abs(real) <= static_cast<lua_Number>(std::numeric_limits<float>::max());
        number = fits ? static_cast<float>(real) : 0.0F;
        return fits;
    });
}

std::size_t read_userdata(lua_State* lua, int index, std::size_t skipped,
                          std::span<std::span<char>> all_bytes) {
    return read_items(lua, index, skipped, all_bytes, [](const TValue* value, std::span<char>& bytes) {
        if (!ttisfulluserdata(value)) {
            return false;
        }
        Udata* const userdata = uvalue(value);
        bytes = {getudatamem(userdata), userdata->len};
        return true;
    });
}

}  // namespace tethys::interpreter
