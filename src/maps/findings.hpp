#pragma once

#include <set>
#include <string>
#include <vector>

#include <tethys/core/error.hpp>

namespace tethys::detail {

/// What `tethys check` finds.
struct Findings {
    std::vector<std::string> problems;
    /// Things that load, but will not look as they do in their editor.
    std::vector<std::string> notes;
};

/// Lets the reader of a map go on after a problem, if there are findings to note it in.
class Troubles {
public:
    /// `tethys check` gives up on a map after this many.
    static constexpr std::size_t most = 200;

    explicit Troubles(Findings* findings) : findings_(findings) {}

    /// Reads one part that others do not depend on. False if that failed and the problem was noted.
    template <class Read>
    bool attempt(const Read& read) {
        try {
            read();
            return true;
        } catch (const Error& error) {
            if (findings_ == nullptr || error.code() == ErrorCode::limit_exceeded ||
                findings_->problems.size() >= most) {
                throw;
            }
            findings_->problems.emplace_back(error.what());
            return false;
        }
    }

    /// Tells, once for each `what`, of something that is no error.
    void note(const Place& place, const std::string& what) {
        if (findings_ != nullptr && findings_->notes.size() < most && ignored_.insert(what).second) {
            findings_->notes.emplace_back(Error(ErrorCode::unsupported, place, "note: " + what).what());
        }
    }

    /// The same, for a `part` whose `place()` is asked for only if it is needed.
    template <class Part>
    void note_ignored(const Part& part, const std::string& what) {
        if (findings_ != nullptr && findings_->notes.size() < most && !ignored_.contains(what)) {
            note(part.place(), what);
        }
    }

private:
    Findings* findings_;
    std::set<std::string> ignored_;
};

}  // namespace tethys::detail
