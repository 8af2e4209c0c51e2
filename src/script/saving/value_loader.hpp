#pragma once

#include <deque>

#include "script/saving/code_finder.hpp"
#include "script/saving/script_saving.hpp"

namespace tethys::script {

/// Brings back the tables and the functions of a save.
///
/// What a file or an `init` has made is paired with the one that the running game has in the same place, and
/// is changed in place. All else is made anew.
class ValueLoader {
public:
    struct Options {
        /// Some file is not as it was when the save was written.
        bool patched = false;
        /// Otherwise what the files have made stays as it is.
        bool with_files = true;
        /// Every object has been paired with the one that it was written from.
        bool undoing = false;
    };

    /// It keeps two values on the stack. Throws if the records refer to what they do not have.
    ValueLoader(Runtime& runtime, lua_State* lua, const saved::Scripts& records, Options options);

    /// Pops a value, and has it stand for `saved` if neither is taken. With `untouched` it stays as it is.
    void pair(const saved::Value& saved, bool untouched = false);
    /// The same for the list of a script's jobs, whose places say nothing about which job is which.
    void pair_job_list(const saved::Value& saved, bool untouched);
    /// The same for a function, if it is the one that was saved, or else with `or_changed` if that has gone.
    bool pair_function(const saved::Value& saved, bool or_changed);
    /// Pairs all that those hold.
    void pair_the_rest();
    /// Pops the value that an object is to be.
    void give(std::size_t place);

    /// Makes what has not been paired or given, and gives all their entries. It calls `warn` for what is
    /// lost.
    void apply(const std::function<void(const std::string&)>& warn);

    /// False, with nil pushed, if it is lost.
    bool push(const saved::Value& value) const;
    /// Null unless it is an object.
    const saved::Object* object_of(const saved::Value& value) const;
    bool is_given(const saved::Value& value) const;

    const Origins origins;

private:
    enum class Fate : std::uint8_t { open, paired, untouched, made, lost };

    /// One closure that has it, and where.
    struct Variable {
        std::size_t function;
        int upvalue;
    };

    void check(const saved::Value& value) const;
    bool is_lost(const saved::Value& value) const;
    void push_object(std::size_t place) const {
        lua_rawgeti(lua_, values_, static_cast<lua_Integer>(place) + 1);
    }
    CodeFinder::Found code_of(const saved::Object& function) const {
        return code_[static_cast<std::size_t>(function.number)];
    }
    /// Pushes what the live table or closure at `index` has for that entry, and gives the digest of its key.
    std::uint32_t push_live(int index, const saved::Entry& entry) const;

    void pair_moved_items(const saved::Object& list, int index);
    void pair_entries(std::size_t place);
    void pair_entry(const saved::Object& owner, int index, const saved::Entry& entry, std::uint32_t key);
    void note_variables();
    void find_lost_functions(const std::function<void(const std::string&)>& warn);
    /// The name of an upvalue that there is no value for. Null if it lacks none.
    const std::string* missing_upvalue(const saved::Object& function) const;
    void make(std::size_t place);
    /// Whether the live one keeps its own value, which a patch has given it.
    bool follows_patch(std::size_t place, const saved::Entry& entry, std::uint32_t key) const;
    void fill_table(std::size_t place, int index);
    bool keeps_unsaved_key(const saved::Object& table, int index) const;
    void fill_function(std::size_t place, int index);
    void give_metatable(std::size_t place, int index);
    /// Calls `fill` for each table and function that the load changes, with its index on the stack.
    void for_each_to_fill(const std::function<void(std::size_t place, int index)>& fill);
    /// The first that has one of those names, or nil.
    void push_from_library(std::string_view names) const;

    lua_State* lua_;
    const saved::Scripts& records_;
    Options options_;
    CodeFinder finder_;
    std::vector<CodeFinder::Found> code_;
    /// The indexes of a list of the objects, and of the library by its names.
    int values_ = 0;
    int library_ = 0;
    std::vector<Fate> fates_;
    std::unordered_set<const void*> taken_;
    std::unordered_set<std::size_t> job_lists_;
    std::deque<std::size_t> newly_paired_;
    std::unordered_map<std::uint32_t, Variable> variables_;
    /// Those that the files have made, by their files and names.
    std::map<std::pair<std::string, std::string>, Variable> file_variables_;
};

}  // namespace tethys::script
