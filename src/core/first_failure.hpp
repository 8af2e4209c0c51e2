#pragma once

#include <exception>

namespace tethys::detail {

/// Runs each action whatever the others throw, and keeps the first failure.
struct FirstFailure {
    std::exception_ptr failure;

    template <class Action>
    void attempt(const Action& action) {
        try {
            action();
        } catch (...) {
            failure = failure ? failure : std::current_exception();
        }
    }

    void rethrow() const {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
};

}  // namespace tethys::detail
