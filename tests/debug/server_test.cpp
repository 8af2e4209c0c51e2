#include <thread>

#include <gmock/gmock.h>
#include <httplib.h>

#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>

#include "debug/debug_server.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A connection to the test's own server, for requests that no client library would make.
class RawSocket {
public:
    explicit RawSocket(int port, const char* host = "127.0.0.1") {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(static_cast<std::uint16_t>(port));
        inet_pton(AF_INET, host, &address.sin_addr);
        connected = connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
    }

    RawSocket(const RawSocket&) = delete;
    RawSocket& operator=(const RawSocket&) = delete;
    ~RawSocket() { httplib::detail::close_socket(socket_); }

    bool write(std::string_view bytes) const {
        // The server has made the process ignore SIGPIPE.
        return httplib::detail::send_socket(socket_, bytes.data(), bytes.size(), 0) > 0;
    }

    std::string read_all() const {
        std::string all;
        std::array<char, 4096> piece{};
        for (ssize_t got = 0;
             (got = httplib::detail::read_socket(socket_, piece.data(), piece.size(), 0)) > 0;) {
            all.append(piece.data(), got);
        }
        return all;
    }

    bool connected = false;

private:
    socket_t socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

class Served : public testing::Test {
protected:
    void SetUp() override { boot(); }

    void boot() {
        engine.reset();
        engine = std::make_unique<Engine>(EngineOptions{
            .arguments = {"level"}, .log_sink = transcript->tap([](LogLevel, std::string_view) {})});
        engine->config().logging_mode = LoggingMode::synchronous;
        engine->add_plugin(server->make_extension());
        surface = &engine->add_surface(std::make_unique<OffscreenAdapter>(Size{8, 4}));
        engine->start(tasks);
    }

    /// `headers` replace the Host.
    std::string ask(const std::string& line, std::string headers = {}) const {
        headers = headers.empty() ? host : headers;
        const RawSocket socket(port);
        socket.write(line + " HTTP/1.1\r\n" + headers + "\r\n");
        return socket.read_all();
    }

    std::string get(const std::string& path) const { return ask("GET " + path + query); }
    std::string post(const std::string& path) const { return ask("POST " + path + query); }
    static std::string status_of(const std::string& answer) {
        return answer.size() < 12 ? "none" : answer.substr(9, 3);
    }

    std::int64_t steps() const {
        const auto parked = engine->park();
        return engine->step_count();
    }

    void wait_for_a_step() const {
        for (const std::int64_t before = steps(); steps() == before;) {
            std::this_thread::sleep_for(1ms);
        }
    }

    std::shared_ptr<detail::Transcript> transcript = std::make_shared<detail::Transcript>();
    std::unique_ptr<detail::DebugServer> server = std::make_unique<detail::DebugServer>(0, transcript);
    int port = std::stoi(server->url().substr(std::string_view("http://127.0.0.1:").size()));
    std::string query = server->url().substr(server->url().find('?'));
    std::string host = "Host: 127.0.0.1:" + std::to_string(port) + "\r\n";
    TaskQueue tasks;
    std::unique_ptr<Engine> engine;
    RenderSurface* surface = nullptr;
};

TEST_F(Served, EachServerHasATokenAndAPortOfItsOwn) {
    EXPECT_TRUE(std::regex_match(query, std::regex("\\?token=[0-9a-f]{32}"))) << query;
    EXPECT_THAT(detail::DebugServer(0, transcript).url(), testing::Not(HasSubstr(query)));
    EXPECT_ERROR(detail::DebugServer(port, transcript), platform,
                 "cannot listen on port " + std::to_string(port));
}

TEST_F(Served, ItListensOnOneLoopbackAddressAlone) {
    EXPECT_TRUE(RawSocket(port).connected);
    EXPECT_FALSE(RawSocket(port, "127.0.0.2").connected);
}

TEST_F(Served, EveryRouteNeedsTheWholeToken) {
    const std::string almost = query.substr(0, query.size() - 1);
    for (const std::string route :
         {"GET /", "GET /dashboard.js", "GET /api/state", "GET /api/log", "GET /api/screenshot",
          "GET /absent", "POST /api/pause", "POST /api/reboot"}) {
        for (const std::string& wrong :
             {std::string(), std::string("?token="), almost, almost + "x", query + "0"}) {
            EXPECT_EQ(status_of(ask(route + wrong)), "403") << route << wrong;
        }
    }
    EXPECT_TRUE(engine->is_running());
    EXPECT_THAT(get("/api/state"), HasSubstr(R"("paused":false)"));
}

TEST_F(Served, AForeignHostOrOriginIsRefusedEvenWithTheToken) {
    const std::string own = std::to_string(port);
    for (const std::string& foreign : std::vector<std::string>{
             "Accept: */*\r\n", "Host: example.test:" + own + "\r\n", "Host: 127.0.0.1\r\n",
             "Host: localhost:" + own + ".example.test\r\n", host + "Host: example.test\r\n",
             host + "Origin: http://example.test\r\n", host + "Origin: null\r\n",
             host + "Origin: http://127.0.0.1:1\r\n", host + "Origin: https://127.0.0.1:" + own + "\r\n"}) {
        EXPECT_EQ(status_of(ask("POST /api/pause" + query, foreign)), "403") << foreign;
    }
    EXPECT_THAT(get("/api/state"), HasSubstr(R"("paused":false)"));
    EXPECT_EQ(status_of(ask("GET /" + query,
                            "Host: LocalHost:" + own + "\r\nOrigin: http://localhost:" + own + "\r\n")),
              "200");
}

TEST_F(Served, OnlyItsOwnRoutesAndMethodsAreAnsweredAndNoBodyIsRead) {
    EXPECT_EQ(status_of(get("/../../etc/hostname")), "404");
    EXPECT_EQ(status_of(get("/api/reboot")), "405");
    EXPECT_EQ(status_of(ask("POST /api/reboot" + query, host + "Content-Length: 999999999999\r\n")), "413");
    EXPECT_EQ(status_of(ask("POST /api/reboot" + query, host + "Transfer-Encoding: chunked\r\n")), "413");
    EXPECT_TRUE(engine->is_running());
    EXPECT_THAT(get("/"), HasSubstr("default-src 'none'; script-src 'self'"));
}

TEST_F(Served, RangesAreIgnoredHoweverManyOrRefusedIfMalformed) {
    const auto with = [&](const std::string& ranges) {
        return status_of(ask("GET /api/log" + query, host + "rAnge: " + ranges + "\r\n"));
    };
    std::string many = "bytes=0-1";
    for (int count = 0; count < 2000; ++count) {
        many += ",0-1";
    }

    EXPECT_EQ(with("x"), "416");
    EXPECT_EQ(with("bytes=0-1" + std::string(8000, ',')), "200");
    EXPECT_EQ(with(many), "200");
}

TEST_F(Served, ARequestThatNeverEndsIsCutOff) {
    for (const std::string& piece : {std::string(4096, 'a'), std::string("X-More: a\r\n")}) {
        const RawSocket socket(port);
        socket.write("GET /" + query + " HTTP/1.1\r\n" + host);
        while (socket.write(piece)) {
        }
    }
    EXPECT_EQ(status_of(get("/api/state")), "200");
}

TEST_F(Served, ClientsThatDripBytesHoldUpNeitherTheGameNorTheNextClientForGood) {
    std::vector<std::unique_ptr<RawSocket>> slow(10);
    for (auto& socket : slow) {
        socket = std::make_unique<RawSocket>(port);
    }
    while (!slow.empty()) {
        wait_for_a_step();
        std::erase_if(slow, [](const auto& socket) { return !socket->write("G"); });
    }
    EXPECT_EQ(status_of(get("/api/state")), "200");
}

TEST_F(Served, ABusyGameGives503AndALateCommandIsNotCarriedOut) {
    {
        const auto parked = engine->park();
        EXPECT_EQ(status_of(post("/api/reboot")), "503");
        EXPECT_EQ(status_of(get("/api/log")), "200");
    }
    EXPECT_EQ(status_of(get("/api/state")), "200");
    EXPECT_TRUE(engine->is_running());
}

TEST_F(Served, PauseStepAndResumeReachTheGame) {
    post("/api/pause");
    get("/api/state");
    const std::int64_t before = steps();
    post("/api/step");
    post("/api/step");
    for (int cycle = 0; cycle < 4; ++cycle) {
        get("/api/state");
    }
    EXPECT_EQ(steps(), before + 2);
    post("/api/resume");
    wait_for_a_step();
}

TEST_F(Served, ItOutlivesARebootWithTheLog) {
    engine->log().warning("first \"life\" \xFF");
    EXPECT_EQ(status_of(post("/api/reboot")), "200");
    EXPECT_EQ(engine->exit_request().value_or(ExitRequest{}).reboot_arguments,
              std::vector<std::string>{"level"});
    engine.reset();
    EXPECT_EQ(status_of(get("/api/state")), "503");

    boot();
    engine->log().error(std::string(5000, 'x'));
    EXPECT_THAT(get("/api/state"), HasSubstr(R"("run":2)"));
    EXPECT_THAT(get("/api/log"), HasSubstr("\"level\":\"warning\",\"text\":\"first \\\"life\\\" \uFFFD\""));
    EXPECT_THAT(ask("GET /api/log" + query + "&after=1"),
                testing::EndsWith("[{\"number\":2,\"level\":\"error\",\"text\":\"" + std::string(2000, 'x') +
                                  "…\"}]"));
}

TEST_F(Served, AVastSceneIsDescribedInPart) {
    {
        const auto parked = engine->park();
        const Layer layer = surface->scene().add_layer({.name = "crowd"});
        layer.add_sprite({}).remove();
        for (int count = 0; count < 1000; ++count) {
            layer.add_sprite({}).set_name("n" + std::to_string(count));
        }
    }
    EXPECT_THAT(get("/api/scene"),
                testing::AllOf(HasSubstr("1000 sprites"), HasSubstr("\"n199\""), HasSubstr("800 more")));
    wait_for_a_step();
    EXPECT_THAT(get("/api/screenshot"), HasSubstr("\r\n\r\n\x89PNG"));
}

}  // namespace
}  // namespace tethys::test
