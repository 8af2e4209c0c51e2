#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>

#include <tethys/engine/engine.hpp>

namespace tethys::detail {

/// The server's only way to the game: tasks for the dispatcher of whichever engine is running.
class GameLink {
public:
    static constexpr std::chrono::seconds patience{2};

    /// Null for none.
    void attach(Engine* engine) {
        const std::scoped_lock lock(mutex_);
        engine_ = engine;
        run_ += engine != nullptr ? 1 : 0;
    }

    /// Counts the engines, from 1.
    int run() const {
        const std::scoped_lock lock(mutex_);
        return run_;
    }

    /// Runs `question` at the start of a cycle, and throws what it throws. If no cycle comes in time, it
    /// gives nothing, and `question` is then never started.
    template <class Question>
    auto ask(Question question) -> std::optional<std::invoke_result_t<Question, Engine&>> {
        using Answer = std::invoke_result_t<Question, Engine&>;
        const auto task = std::make_shared<std::packaged_task<Answer(Engine&)>>(std::move(question));
        std::future<Answer> answer = task->get_future();
        const int asked = post([wanted = std::weak_ptr(task)](Engine& engine) {
            if (const auto waiting = wanted.lock()) {
                (*waiting)(engine);
            }
        });
        // In slices, so that a reboot or the end of the game is not waited out.
        const auto deadline = std::chrono::steady_clock::now() + patience;
        while (answer.wait_for(std::chrono::milliseconds(asked != 0 ? 20 : 0)) != std::future_status::ready) {
            if (!is_running(asked) || std::chrono::steady_clock::now() > deadline) {
                return answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready
                           ? std::optional(answer.get())
                           : std::nullopt;
            }
        }
        return answer.get();
    }

private:
    bool is_running(int wanted_run) const {
        const std::scoped_lock lock(mutex_);
        return engine_ != nullptr && run_ == wanted_run;
    }

    /// Gives the run that it went to, or zero.
    int post(std::function<void(Engine&)> task) {
        const std::scoped_lock lock(mutex_);
        if (engine_) {
            engine_->engine_dispatcher().post([engine = engine_, task = std::move(task)] { task(*engine); });
        }
        return engine_ ? run_ : 0;
    }

    mutable std::mutex mutex_;
    Engine* engine_ = nullptr;
    int run_ = 0;
};

}  // namespace tethys::detail
