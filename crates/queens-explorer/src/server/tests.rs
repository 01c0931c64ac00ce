//! The guards, tried on a server that each test starts for itself.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;
use std::thread;

use axum::Router;
use queens::textbook::Algorithm;
use queens::{GaveUp, Problem};
use serde_json::{Value, json};

use super::work::{MAX_RUNNING, Workers};
use super::{MAX_QUESTION_BYTES, Server, page, routes};

fn start_with(routes: Router) -> SocketAddr {
    let server = Server::bind(0).unwrap();
    let address = server.address;
    thread::spawn(move || server.serve(routes));
    address
}

fn start() -> SocketAddr {
    start_with(routes(&Workers::default()))
}

fn send(server: SocketAddr, request: &str, headers: &str, body: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server).unwrap();
    let length = body.len();
    let text = format!(
        "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

fn receive(mut stream: TcpStream) -> (u16, String) {
    let mut bytes = Vec::new();
    // A server that refuses a body unread may reset the connection after its answer.
    let _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8(bytes).unwrap();
    (text[9..12].parse().unwrap(), text)
}

const OWN: &str = "Host: localhost\r\n";

fn ask(server: SocketAddr, name: &str, body: impl ToString) -> (u16, Value) {
    let (status, text) =
        receive(send(server, &format!("POST /api/{name}"), OWN, &body.to_string()));
    (status, serde_json::from_str(text.split_once("\r\n\r\n").unwrap().1).unwrap())
}

#[test]
fn it_listens_on_loopback_and_reports_a_port_in_use() {
    let server = Server::bind(0).unwrap();
    assert!(server.address.ip().is_loopback());
    assert_eq!(
        Server::bind(server.address.port()).unwrap_err().kind(),
        std::io::ErrorKind::AddrInUse
    );
}

#[test]
fn only_its_own_host_and_origin_are_answered() {
    let server = start();
    for (headers, expected) in [
        (format!("Host: {server}\r\n"), 200),
        (format!("Host: {server}\r\nOrigin: http://{server}\r\n"), 200),
        ("Host: localhost:9000\r\nOrigin: http://localhost:9000\r\n".into(), 200),
        ("Host: [::1]\r\n".into(), 200),
        (String::new(), 403),
        ("Host: example.test\r\n".into(), 403),
        ("Host: localhost.example.test:80\r\n".into(), 403),
        ("Host: localhost:80@example.test\r\n".into(), 403),
        (format!("Host: {server}\r\nOrigin: http://example.test\r\n"), 403),
        (format!("Host: {server}\r\nOrigin: http://127.0.0.1:1\r\n"), 403),
        (format!("Host: {server}\r\nOrigin: null\r\n"), 403),
    ] {
        for request in ["GET /", "POST /api/counts"] {
            let (status, text) = receive(send(server, request, &headers, r#"{"n":4}"#));
            assert_eq!(status, expected, "{request} {headers}");
            assert!(text.contains("content-security-policy: default-src 'self'"));
        }
    }
}

#[test]
fn every_file_of_the_page_is_served() {
    let server = start();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let (_, text) = page::FILES.iter().find(|(known, _)| *known == name).expect(&name);
        let request = format!("GET /{}", name.replace("index.html", ""));
        assert!(receive(send(server, &request, OWN, "")).1.ends_with(text), "{name}");
    }
}

#[test]
fn a_bad_request_gets_a_message_that_names_the_cause() {
    let server = start();
    let huge = " ".repeat(MAX_QUESTION_BYTES + 1);
    for (name, body, expected, cause) in [
        ("nothing", "{}", 404, "nothing at this address"),
        ("about", "{}", 405, "method"),
        ("counts", "", 400, "cannot read"),
        ("counts", &"[".repeat(10_000), 400, "cannot read"),
        ("counts", &huge, 413, "64 KB"),
        ("counts", r#"{"n":-1}"#, 400, "-1"),
        ("counts", r#"{"n":5000}"#, 400, "0 to 32"),
        ("advice", r#"{"n":4,"queens":[[4,0]]}"#, 400, "off the 4 × 4 board"),
        ("outline", r#"{"n":9,"algorithm":"brute-force"}"#, 400, "0 to 8"),
        ("outline", r#"{"n":4,"algorithm":"magic"}"#, 400, "magic"),
        ("steps", r#"{"n":4,"algorithm":"recursive","from":79}"#, 400, "last step is 78"),
        ("steps", r#"{"n":4,"algorithm":"recursive","count":1001}"#, 400, "1000"),
        ("solutions", r#"{"n":15}"#, 400, "0 to 14"),
        ("picture", r#"{"boards":[[0],[0,1]]}"#, 400, "size"),
        ("measure", r#"{"n":33,"algorithm":"fast"}"#, 400, "0 to 32"),
        ("measure", r#"{"n":8,"algorithm":"min-conflicts"}"#, 400, "one solution"),
        ("read", r#"{"text":"1 2 9"}"#, 400, "line 1"),
        ("read?lang=zh", r#"{"text":"1 2 9"}"#, 400, "第 1 行"),
        ("read?lang=zh", &huge, 413, "不能超过 64 KB"),
        ("counts?lang=zh", r#"{"n":33}"#, 400, "“动手”的 n 只能是 0 到 32"),
        ("puzzle", r#"{"n":33,"seed":0}"#, 400, "0 to 32"),
        ("advice", r#"{"n":4,"queens":[[0,9]]}"#, 400, "off the 4 × 4 board"),
        ("check", "2 4 1 3", 400, "cannot read"),
    ] {
        let (status, answer) = ask(server, name, body);
        assert!(
            status == expected && answer["error"].as_str().unwrap().contains(cause),
            "{name}: {answer}"
        );
    }
}

#[test]
fn work_is_bounded_in_number_and_stops_when_its_client_leaves() {
    let workers = Workers::default();
    let ((begin, begun), (end, ended)) = (mpsc::channel(), mpsc::channel());
    let endless = workers.route(0, move |_, _, control| {
        begin.send(()).unwrap();
        end.send(Algorithm::Recursive.count(&Problem::new(30)?, control)).unwrap();
        Ok(Value::Null)
    });
    let server = start_with(routes(&workers).route("/endless", endless));
    let clients: Vec<_> =
        (0..MAX_RUNNING).map(|_| send(server, "POST /endless", OWN, "")).collect();
    begun.iter().take(MAX_RUNNING).for_each(drop);
    assert_eq!(ask(server, "counts", json!({"n": 4})).0, 429);
    drop(clients);
    for outcome in ended.iter().take(MAX_RUNNING) {
        assert_eq!(outcome, Err(GaveUp::Cancelled.into()));
    }
    assert_eq!(ask(server, "counts", json!({"n": 4})).0, 200);
}

#[test]
fn a_measurement_past_its_budget_is_unfinished() {
    let (_, answer) = ask(start(), "measure", json!({"n": 30, "algorithm": "matrix"}));
    assert_eq!(answer["finished"], false);
}

#[test]
fn squares_are_counted_and_a_dead_end_names_a_queen_to_remove() {
    let server = start();
    let (_, counts) = ask(server, "counts", json!({"n": 8}));
    assert_eq!(
        (&counts["total"], &counts["through"][0]),
        (&json!(92), &json!([4, 8, 16, 18, 18, 16, 8, 4]))
    );
    assert_eq!(ask(server, "counts", json!({"n": 20})).1["total"], Value::Null);
    let (_, advice) = ask(server, "advice", json!({"n": 4, "queens": [[3, 3], [0, 1]]}));
    assert_eq!(advice, json!({"solution": null, "remove": [[3, 3]], "smallest": true}));
}
