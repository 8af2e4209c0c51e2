#include <atomic>
#include <stdexcept>
#include <thread>

#include <gmock/gmock.h>

#include <tethys/core/task_queue.hpp>

#include "core/thread_team.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;

TEST(TaskQueue, ATaskPostedByATaskWaitsForTheNextDrain) {
    TaskQueue queue;
    std::string ran;
    queue.post([&] {
        ran += 'a';
        queue.post([&] { ran += 'c'; });
    });
    queue.post([&] { ran += 'b'; });

    queue.drain();
    EXPECT_EQ(ran, "ab");
    queue.drain();
    EXPECT_EQ(ran, "abc");
}

TEST(TaskQueue, TasksAfterOneThatThrowsStayQueued) {
    TaskQueue queue;
    bool ran = false;
    queue.post([] { throw std::runtime_error("no"); });
    queue.post([&] { ran = true; });

    EXPECT_THROW(queue.drain(), std::runtime_error);
    queue.drain();

    EXPECT_TRUE(ran);
}

TEST(TaskQueue, APostFromAnotherThreadEndsAWait) {
    TaskQueue queue;
    const std::jthread poster([&] {
        EXPECT_FALSE(queue.is_current_thread());
        queue.post([] {});
    });

    EXPECT_TRUE(queue.wait_for(1h));
}

TEST(ThreadTeam, VisitsEachNumberOnceInEveryLoop) {
    detail::ThreadTeam team(4);
    std::vector<int> visits(37);

    for (int loop = 0; loop < 500; ++loop) {
        team.for_each(37, [&](int index) { ++visits[index]; });
    }

    EXPECT_THAT(visits, testing::Each(500));
}

}  // namespace
}  // namespace tethys::test
