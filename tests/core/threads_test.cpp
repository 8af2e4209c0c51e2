#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

#include <gmock/gmock.h>

#include <tethys/core/task_queue.hpp>

#include "core/thread_team.hpp"
#include "support/latch.hpp"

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

TEST(ThreadTeam, WokenHelpersTakeTurnsAtTheSameTime) {
    detail::ThreadTeam team(2);
    detail::ThreadTeam::Shift shift(team);
    shift.wake_helpers();
    test::Latch both(2);
    std::vector<int> members(2);

    team.for_each(2, [&](int index, int member) {
        both.arrive_and_wait();
        members[index] = member;
    });

    EXPECT_THAT(members, testing::UnorderedElementsAre(0, 1));
}

TEST(ThreadTeam, VisitsEachNumberOnceInEveryLoop) {
    detail::ThreadTeam team(4);
    std::vector<int> visits(37);
    std::vector<int> turns_of_member(team.size());

    for (int loop = 0; loop < 500; ++loop) {
        detail::ThreadTeam::Shift shift(team);
        if (loop % 3 != 0) {
            shift.wake_helpers();
        }
        for (int again = 0; again < 2; ++again) {
            team.for_each(37, [&](int index, int member) {
                ++visits[index];
                ++turns_of_member.at(member);
            });
        }
    }

    EXPECT_THAT(visits, testing::Each(1000));
    EXPECT_EQ(std::reduce(turns_of_member.begin(), turns_of_member.end()), 37'000);
}

}  // namespace
}  // namespace tethys::test
