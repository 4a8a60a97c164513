import { Suspense, lazy, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router";

const About = lazy(async () => {
  const { title } = await import("./about");
  return { default: () => <h1>{title}</h1> };
});

function Products() {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    void fetch("/api/products").then(async (answer) => setNames(await answer.json()));
  }, []);
  return (
    <>
      <h1>Products</h1>
      {names.map((name) => (
        <Link key={name} to={`/products/${name}`}>{name}</Link>
      ))}
    </>
  );
}

function Product() {
  return <h1>The {useParams().name}</h1>;
}

createRoot(document.getElementById("root")!).render(
  <BrowserRouter>
    <Link to="/products">Products</Link> <Link to="/about">About</Link>
    <Suspense fallback="Loading">
      <Routes>
        <Route path="/" element={<h1>Home</h1>} />
        <Route path="/about" element={<About />} />
        <Route path="/products" element={<Products />} />
        <Route path="/products/:name" element={<Product />} />
      </Routes>
    </Suspense>
  </BrowserRouter>,
);
