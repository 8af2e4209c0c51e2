#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include <tethys/core/time.hpp>

namespace tethys {

namespace detail {
struct JobState;
class JobQueue;
}  // namespace detail

/// A handle to submitted work, for any thread. Dropping it does not cancel the work.
class Job {
public:
    Job() = default;

    /// Work that has not started never will, and the completion is never called. Work that is running
    /// goes on until it returns, so long work should look at `cancelled`.
    void cancel() const;
    bool cancelled() const;

    /// True until it is cancelled or its completion is called.
    bool pending() const;

    /// From 0 to 1: what the last part of its work gave, or 1 once it has completed. It differs in a replay,
    /// so keep it out of gameplay.
    float progress() const;

private:
    friend detail::JobQueue;

    std::shared_ptr<detail::JobState> state_;
};

/// Runs slow work beside the game, and hands the results back on the engine thread.
class Jobs {
public:
    virtual ~Jobs() = default;

    /// Calls `work` on a worker and then, in a later cycle, `done` with what it returned.
    ///
    /// `work` takes nothing or a `const Job&`, and must not touch the game. If it throws, the exception
    /// is rethrown in place of calling `done`. Any thread may submit.
    template <class Work, class Done>
    Job submit(Work work, Done done) {
        // Shared, because std::function cannot hold what cannot be copied.
        const auto parts = std::make_shared<std::pair<Work, Done>>(std::move(work), std::move(done));
        return enqueue([parts](const Job& job) -> std::function<void()> {
            using Result = decltype(call(parts->first, job));
            if constexpr (std::is_void_v<Result>) {
                call(parts->first, job);
                return [parts] { parts->second(); };
            } else {
                return [parts, result = std::make_shared<Result>(call(parts->first, job))] {
                    parts->second(std::move(*result));
                };
            }
        });
    }

    template <class Work>
    Job submit(Work work) {
        return submit(std::move(work), [](auto&&...) {});
    }

    /// For work that is too long for one frame, also where there are no workers, as in a page. It calls
    /// `part` again and again, until that gives a progress of 1, and then `done` as `submit` does.
    virtual Job submit_in_parts(std::function<float()> part, std::function<void()> done) = 0;

protected:
    /// Does the work, and returns its completion.
    using Task = std::function<std::function<void()>(const Job&)>;

private:
    template <class Work>
    static auto call(Work& work, const Job& job) {
        if constexpr (std::invocable<Work&, const Job&>) {
            return work(job);
        } else {
            return work();
        }
    }

    virtual Job enqueue(Task task) = 0;
};

}  // namespace tethys
