#pragma once

#include <string>

#include <gmock/gmock.h>

#include <tethys/core/error.hpp>

namespace tethys::test {

/// Runs `action`, which must throw an error with `code`, and gives its message.
template <class Action>
std::string message_of(ErrorCode code, const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        EXPECT_EQ(error.code(), code) << error.what();
        return error.what();
    }
    ADD_FAILURE() << "nothing was thrown";
    return {};
}

}  // namespace tethys::test

/// Expects `statement` to throw an error with that code, whose message holds `text`.
#define EXPECT_ERROR(statement, code, text)                                                \
    EXPECT_THAT(::tethys::test::message_of(::tethys::ErrorCode::code, [&] { statement; }), \
                ::testing::HasSubstr(text))
