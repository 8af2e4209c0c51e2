#include <optional>
#include <string>

#include <gtest/gtest.h>

#include <tethys/core/signal.hpp>

namespace tethys::test {
namespace {

TEST(Signal, CallsHandlersInOrderUntilTheirConnectionsGo) {
    Signal<char> signal;
    std::string heard;
    const Connection first = signal.connect([&](char letter) { heard += letter; });
    {
        const Connection second = signal.connect([&] { heard += '!'; });
        signal.emit('a');
    }
    signal.emit('b');

    EXPECT_EQ(heard, "a!b");
}

TEST(Signal, AHandlerMayDisconnectItselfAndThoseAfterIt) {
    Signal<> signal;
    std::string heard;
    Connection second;
    Connection first = signal.connect([&, name = std::string(40, 'a')] {
        first.disconnect();
        second.disconnect();
        heard += name.front();
    });
    second = signal.connect([&] { heard += 'b'; });

    signal.emit();
    signal.emit();

    EXPECT_EQ(heard, "a");
}

TEST(Signal, AHandlerConnectedDuringAnEmissionWaitsForTheNext) {
    Signal<> signal;
    int calls = 0;
    std::vector<Connection> added;
    const Connection adding = signal.connect([&] { added.push_back(signal.connect([&] { ++calls; })); });

    signal.emit();
    EXPECT_EQ(calls, 0);
    signal.emit();
    EXPECT_EQ(calls, 1);
}

TEST(Signal, AHandlerMayDestroyTheSignal) {
    auto signal = std::make_unique<Signal<>>();
    bool later_was_called = false;
    const Connection first = signal->connect([&] { signal.reset(); });
    const Connection later = signal->connect([&] { later_was_called = true; });

    signal->emit();

    EXPECT_FALSE(later_was_called);
    EXPECT_FALSE(first.connected());
}

TEST(Signal, DisconnectingLetsGoOfTheHandlersCaptures) {
    Signal<> signal;
    const auto captured = std::make_shared<int>();
    Connection connection = signal.connect([captured] {});

    connection.disconnect();

    EXPECT_EQ(captured.use_count(), 1);
    EXPECT_FALSE(signal.has_handlers());
}

}  // namespace
}  // namespace tethys::test
