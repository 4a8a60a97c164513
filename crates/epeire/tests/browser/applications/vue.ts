import { createApp, defineComponent, h, ref, type VNode } from "vue";
import { RouterLink, RouterView, createRouter, createWebHistory } from "vue-router";

const link = (to: string, text: string): VNode => h(RouterLink, { to }, () => text);
const heading = (text: string) => defineComponent(() => () => h("h1", text));

const Products = defineComponent(() => {
  const names = ref<string[]>([]);
  void fetch("/api/products").then(async (answer) => (names.value = await answer.json()));
  return () => [h("h1", "Products"), ...names.value.map((name) => link(`/products/${name}`, name))];
});

const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: heading("Home") },
    { path: "/about", component: async () => heading((await import("./about")).title) },
    { path: "/products", component: Products },
    { path: "/products/:name", component: defineComponent(() => () => h("h1", `The ${router.currentRoute.value.params.name}`)) },
  ],
});

createApp(() => [link("/products", "Products"), " ", link("/about", "About"), h(RouterView)])
  .use(router)
  .mount("#root");
